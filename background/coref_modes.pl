% The language of coreference rules. An item is a pair or a mention, and a
% predicate about the one fails on the other.
%
% A rule makes one test, or first says what sort of item it is about:
%
%   link      a pair, after the kinds of its two mentions
%   worded    a pair, after how alike the two are worded
%   phrase    a mention, after its kind

:- [coref, pairs, traits].

:- modeh(1, answer(+item, #answer)).

:- set(ordered, true).
:- set(variable_depth, 1).
:- set(lookahead, 2).
:- set(minpos, 2).
:- set(negation, false).
:- set(grow, 0).

% Pairs.
:- modeb(1, sentences_apart(+item, #band)).
:- modeb(1, mentions_apart(+item, #band)).
:- modeb(1, rivals(+item, #band)).
:- modeb(*, words_compare(+item, #pos, #how)).
:- modeb(*, disagree(+item, #feature)).
:- modeb(1, numbers(+item, #number, #number)).
:- modeb(1, classes(+item, #class, #class)).
:- modeb(1, functions(+item, #label, #label)).
:- modeb(1, tie(+item, #how, #label)).
:- modeb(*, parallel(+item, #what)).
:- modeb(1, voices(+item, #speakers, #quotes)).
:- modeb(1, same_participant(+item, #how)).
:- modeb(1, pronoun_for(+item, #word, #word)).
:- modeb(*, x_trait(+item, #trait, #value)).
:- modeb(*, y_trait(+item, #trait, #value)).

:- modeb(1, kinds(+item, #kind, #kind, -link)).
:- modeb(1, sentences_apart(+link, #band)).
:- modeb(1, mentions_apart(+link, #band)).
:- modeb(1, rivals(+link, #band)).
:- modeb(1, match(+link, #how)).
:- modeb(*, words_compare(+link, #pos, #how)).
:- modeb(*, disagree(+link, #feature)).
:- modeb(1, numbers(+link, #number, #number)).
:- modeb(1, classes(+link, #class, #class)).
:- modeb(1, tie(+link, #how, #label)).
:- modeb(*, parallel(+link, #what)).
:- modeb(1, voices(+link, #speakers, #quotes)).
:- modeb(1, same_participant(+link, #how)).

:- modeb(1, worded(+item, #how, -worded)).
:- modeb(1, sentences_apart(+worded, #band)).
:- modeb(1, rivals(+worded, #band)).
:- modeb(*, disagree(+worded, #feature)).
:- modeb(*, y_trait(+worded, #trait, #value)).

% Mentions.
:- modeb(*, trait(+item, #trait, #value)).
:- modeb(*, detail(+item, #detail, #value)).
:- modeb(*, best_match(+item, #how, #band)).

:- modeb(1, of_kind(+item, #kind, -phrase)).
:- modeb(*, trait(+phrase, #trait, #value)).
:- modeb(*, best_match(+phrase, #how, #band)).
