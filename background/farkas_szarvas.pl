% The features of Farkas and Szarvas's system, for the background in entities.pl.
% None of them is the word itself.

:- [entities].

:- modeh(1, entity(+word, #label)).

:- set(ordered, true).
:- set(variable_depth, 1).
:- set(lookahead, 2).
:- set(grow, 0).

% The part of speech and the kind of first letter, of the word and of four on each side.
:- modeb(1, pos(+word, #pos)).
:- modeb(1, initial(+word, #initial)).
:- modeb(1, word_at(+word, -4, -near)).
:- modeb(1, word_at(+word, -3, -near)).
:- modeb(1, word_at(+word, -2, -near)).
:- modeb(1, previous(+word, -near)).
:- modeb(1, next(+word, -near)).
:- modeb(1, word_at(+word, 2, -near)).
:- modeb(1, word_at(+word, 3, -near)).
:- modeb(1, word_at(+word, 4, -near)).
:- modeb(1, pos(+near, #pos)).
:- modeb(1, initial(+near, #initial)).

% The case, from the input or else as the suffix that the spelling sets apart.
:- modeb(1, case(+word, #case)).
:- modeb(1, case_suffix(+word, #suffix)).

% The spelling, and the place in the sentence.
:- modeb(*, has_inside(+word, #sign)).
:- modeb(1, sentence_start(+word)).
:- modeb(1, quoted(+word)).
:- modeb(1, word_length(+word, -length)).
:- modeb(1, numeral(+word, #system)).

% How the word is capitalised elsewhere.
:- modeb(1, lower_share(+word, -share)).
:- modeb(1, inside_share(+word, -share)).

:- modeb(1, at_least(+length, #length)).
:- modeb(1, at_least(+share, #share)).

% Gazetteers: listed(W, 'LOC', whole) is a place, listed(W, 'PER', first) a
% first name, and listed(W, 'ORG', last) a company suffix.
:- modeb(*, listed(+word, #kind, #place)).
:- modeb(*, listed(+near, #kind, #place)).

at_least(Number, Least) :-
    Number >= Least.

case_suffix(Word, Suffix) :-
    \+ case(Word, _),
    form(Word, Form),
    marked_suffix(Form, Suffix).
