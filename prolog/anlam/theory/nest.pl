:- module(anlam_nest,
          [ nested_clauses/4            % +Call, +Inputs, +Clauses, -Nested
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../logic/clause').

/** <module> Skip at once the rules that begin alike

The rules of a tree repeat the tests on the way to each leaf, so an example that
fails one test fails it again for every leaf below. Here neighbours that begin
with the same literals become a block, which is entered only if those hold:

    p(X, a) :- q(X), r(X).         p(X, Y) :- \+ \+ q(X), '$block'(1, p(X, Y)).
    p(X, b) :- q(X), s(X).         '$block'(1, p(X, a)) :- q(X), r(X).
    p(X, c) :- q(X).               ...

A proof then takes as many steps as the tree is deep, not as it has leaves.
*/

%!  nested_clauses(+Call, +Inputs, +Clauses, -Nested) is det.
%
%   Nested give the answers of Clauses, in their order, to an instance of Call
%   whose variables Inputs are ground, and that binds no other variable of a body.

nested_clauses(Call, Inputs, Clauses, Nested) :-
    (   member(Clause, Clauses), clause_goal(Clause, Goal), Goal == !
    ->  Nested = Clauses
    ;   maplist(entry(Call-Inputs), Clauses, Entries),
        phrase(blocks(Entries, 0, top, Call-Inputs), Nested)
    ).

% Keys are the literals with their variables numbered, the inputs first.
entry(Pattern, Clause, entry(Keys, Clause)) :-
    (   opened(Pattern, Clause, _, Inputs, Literals)
    ->  numbervars(Inputs-Literals, 0, _, [functor_name('$place')]),
        Keys = Literals
    ;   Keys = []
    ).

opened(Pattern, Clause, Call, Inputs, Literals) :-
    copy_term(Pattern-Clause, (Call-Inputs)-Copy),
    clause_head_literals(Copy, Head, Literals),
    subsumes_term(Call, Head),
    Call = Head,
    term_variables(Inputs, Distinct),
    Distinct == Inputs.

% Entries have their first Depth literals in common, and Keys only for the others.
blocks([], _, _, _) --> [].
blocks([entry(Keys, Clause)|Entries], Depth, Block, Pattern) -->
    (   { Keys = [Key|_],
          same_start([entry(Keys, Clause)|Entries], Key, Alike, Others),
          Alike = [_, _, _|_]
        }
    ->  { Deeper is Depth + 1,
          flag(anlam_block, Inner, Inner + 1),
          gate(Pattern, Clause, Depth, Inner, Gate)
        },
        placed(Block, Gate),
        blocks(Alike, Deeper, Inner, Pattern)
    ;   placed(Block, Clause),
        { Others = Entries }
    ),
    blocks(Others, Depth, Block, Pattern).

same_start([entry([First|Keys], Clause)|Entries], Key, [entry(Keys, Clause)|Alike], Others) :-
    First == Key,
    !,
    same_start(Entries, Key, Alike, Others).
same_start(Others, _, [], Others).

% The gate asks the literal after the first Depth, with those that it hangs on.
gate(Pattern, Clause, Depth, Block, (Call :- \+ \+ Body, '$block'(Block, Call))) :-
    opened(Pattern, Clause, _, Inputs, Literals),
    length(Before, Depth),
    append(Before, [Literal|_], Literals),
    copy_term(Before-Literal-Inputs, Others-Own-Ground),
    maplist(=(given), Ground),
    linked_literals(Own, Others, Linked),
    foldl(if_linked(Linked), Others, Before, Asked, [Literal]),
    literals_body(Asked, Body),
    copy_term(Pattern, Call-Inputs).

if_linked(Linked, Copy, Literal, Asked, Tail) :-
    (   member(Other, Linked), Other == Copy
    ->  Asked = [Literal|Tail]
    ;   Asked = Tail
    ).

placed(Block, Clause) -->
    (   { Block == top }
    ->  [Clause]
    ;   { clause_head_literals(Clause, Head, Literals),
          clause_head_literals(Inner, '$block'(Block, Head), Literals)
        },
        [Inner]
    ).
