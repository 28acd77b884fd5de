% The language of sense rules: what the learner may say about a target.
%
% In a mode, +type takes a word that the rule already has, -type brings a new
% one, and #type takes a constant. A rule tests the target, or brings a word
% that is related to the target and tests that word.
%
% The learner tries every way to bring a word with every test of that word's
% type. So words in a looser relation to the target have types with fewer tests:
%
%   word    the target, its neighbours, and the words linked to it in the parse
%   near    a word at a fixed place, or with a given label in the parse
%   far     any word in the window or the sentence

:- modeh(1, sense(+word, #sense)).

:- set(ordered, true).
:- set(variable_depth, 1).
:- set(lookahead, 2).
:- set(minpos, 2).

% Cross-validation on training sets chose these four. With a hundred examples
% of a word, a search through negations and long bodies finds mostly accidents.
:- set(negation, false).
:- set(grow, 0).
:- set(beam, 3).
:- set(m, 6).

% Tests on a word.
:- modeb(1, lemma(+word, #lemma)).
:- modeb(1, pos(+word, #pos)).
:- modeb(1, case(+word, #case)).
:- modeb(*, isa(+word, #class)).
:- modeb(1, form(+word, #form)).
:- modeb(*, possessor(+word, #possessor)).
:- modeb(*, voice(+word, #voice)).
:- modeb(*, derivation(+word, #derivation)).
:- modeb(*, feature(+word, #feature, #value)).
:- modeb(1, relation(+word, #label)).
:- modeb(1, tag(+word, #tag)).

% Words linked in the parse.
:- modeb(*, object(+word, -word)).
:- modeb(*, subject(+word, -word)).
:- modeb(*, compound(+word, -word)).
:- modeb(*, dependent(+word, -word)).
:- modeb(1, head(+word, -word)).
:- modeb(*, adjunct(+word, #marker, -near)).
:- modeb(*, modifier(+word, -near)).
:- modeb(*, owner(+word, -near)).
:- modeb(*, dependent(+word, #label, -near)).

% Words by their place.
:- modeb(1, previous(+word, -word)).
:- modeb(1, next(+word, -word)).
:- modeb(1, word_at(+word, -2, -near)).
:- modeb(1, word_at(+word, 2, -near)).
:- modeb(*, nearby(+word, -far)).
:- modeb(*, same_sentence(+word, -far)).

:- modeb(1, lemma(+near, #lemma)).
:- modeb(1, pos(+near, #pos)).
:- modeb(1, case(+near, #case)).
:- modeb(*, isa(+near, #class)).

:- modeb(1, lemma(+far, #lemma)).
