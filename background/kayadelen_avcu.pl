% Kayadelen and Avcu's eleven features of a pair of noun phrases, X before Y.

:- [coref].

:- modeh(1, answer(+pair, #answer)).

:- set(ordered, true).
:- set(lookahead, 1).

:- modeb(1, far_apart(+pair)).
:- modeb(1, x_pronoun(+pair)).
:- modeb(1, y_pronoun(+pair)).
:- modeb(1, strings_match(+pair)).
:- modeb(1, y_reflexive(+pair)).
:- modeb(1, y_demonstrative(+pair)).
:- modeb(1, number_agrees(+pair)).
:- modeb(1, class_agrees(+pair)).
:- modeb(1, both_names(+pair)).
:- modeb(1, adjacent(+pair)).
:- modeb(1, case_agrees(+pair)).

% More than two sentences apart.
far_apart(Pair) :-
    pair(Pair, X, Y),
    sentence(X, Earlier),
    sentence(Y, Later),
    Later - Earlier > 2.

x_pronoun(Pair) :-
    pair(Pair, X, _),
    pronoun(X).

y_pronoun(Pair) :-
    pair(Pair, _, Y),
    pronoun(Y).

strings_match(Pair) :-
    pair(Pair, X, Y),
    wording(X, Words),
    wording(Y, Others),
    Words == Others,
    Words \== [].

y_reflexive(Pair) :-
    pair(Pair, _, Y),
    reflexive(Y).

y_demonstrative(Pair) :-
    pair(Pair, _, Y),
    demonstrative(Y).

number_agrees(Pair) :-
    pair(Pair, X, Y),
    agreement(X, _, Number, _),
    agreement(Y, _, Other, _),
    Number == Other.

% Person, organisation, place, date, time, money or object.
class_agrees(Pair) :-
    pair(Pair, X, Y),
    semantic_class(X, Class),
    semantic_class(Y, Other),
    Class == Other.

both_names(Pair) :-
    pair(Pair, X, Y),
    name(X),
    name(Y).

% No other phrase is between them.
adjacent(Pair) :-
    pair(Pair, X, Y),
    Y =:= X + 1.

% Two phrases without a case agree too.
case_agrees(Pair) :-
    pair(Pair, X, Y),
    mention_case(X, Case),
    mention_case(Y, Other),
    Case == Other.

mention_case(Mention, Case) :-
    (   head_word(Mention, Head),
        case(Head, Own)
    ->  Case = Own
    ;   dropped(Mention, owner)
    ->  Case = gen
    ;   Case = nom
    ).
