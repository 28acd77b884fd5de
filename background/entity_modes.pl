% The language of weighted rules for names, for the background in entities.pl.
%
% A rule tests the word, or a word near it, or the spelling of either. The
% farther a word is, the fewer tests its type has:
%
%   word        the word to be labelled
%   neighbour   the one before it or after it
%   near        two places away
%
% Tests on a stem, a form or a pattern are proved once for each distinct one.
% Keep to modes with one input, and to recall 1 for those that bring a variable:
% only then does a large corpus fit in memory (see docs/architecture.md).

:- [entities].

:- modeh(1, entity(+word, #label)).

:- set(ordered, true).
:- set(lookahead, 3).

% The word itself.
:- modeb(1, stem(+word, #stem)).
:- modeb(1, pos(+word, #pos)).
:- modeb(1, case(+word, #case)).
:- modeb(1, habit(+word, #initial, #habit)).
:- modeb(1, initials(+word, #initial, #initial, #initial)).
:- modeb(1, quoted(+word)).
:- modeb(*, listed(+word, #kind, #place)).
:- modeb(1, known_name(+word, #kind, #place)).

% Its spelling.
:- modeb(1, stem(+word, -stem)).
:- modeb(1, form(+word, -form)).
:- modeb(1, pattern(+word, -pattern)).
:- modeb(1, pattern(+word, #pattern)).
:- modeb(*, prefix(+stem, #prefix)).
:- modeb(*, suffix(+stem, #suffix)).
:- modeb(1, marked_suffix(+form, #suffix)).
:- modeb(1, shape(+pattern, #shape)).

% Its neighbours.
:- modeb(1, previous(+word, -neighbour)).
:- modeb(1, next(+word, -neighbour)).
:- modeb(1, stem(+neighbour, #stem)).
:- modeb(1, pos(+neighbour, #pos)).
:- modeb(1, form(+neighbour, -form)).
:- modeb(1, pattern(+neighbour, -pattern)).
:- modeb(1, habit(+neighbour, #initial, #habit)).
:- modeb(*, listed(+neighbour, #kind, #place)).
:- modeb(1, known_name(+neighbour, #kind, #place)).

% Words two places away.
:- modeb(1, word_at(+word, -2, -near)).
:- modeb(1, word_at(+word, 2, -near)).
:- modeb(1, stem(+near, #stem)).
:- modeb(1, pattern(+near, -pattern)).
:- modeb(1, known_name(+near, #kind, #place)).
