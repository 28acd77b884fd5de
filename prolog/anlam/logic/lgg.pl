:- module(anlam_lgg,
          [ lgg_terms/3,                % +Term1, +Term2, -General
            lgg_terms/5,                % +Term1, +Term2, -General, +Table0, -Table
            lgg_literals/3,             % +Literal1, +Literal2, -General
            lgg_clauses/3,              % +Clause1, +Clause2, -General
            rlgg/4                      % +Example1, +Example2, +Facts, -Clause
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(clause).
:- use_module(subsumption).

/** <module> Least general generalisation (Plotkin, 1970)

Where two terms agree, their lgg does too. Where they differ it has a variable,
and the same one wherever the same two subterms meet.
*/

%!  lgg_terms(+Term1, +Term2, -General) is det.
%!  lgg_terms(+Term1, +Term2, -General, +Table0, -Table) is det.
%
%   Table has `pair(Subterm1, Subterm2, Variable)` for the variables so far.
%
%       ?- lgg_terms(f(a, a, c), f(b, b, c), G).
%       G = f(_A, _A, c).

lgg_terms(Term1, Term2, General) :-
    lgg_terms(Term1, Term2, General, [], _).

lgg_terms(Term1, Term2, General, Table0, Table) :-
    (   atomic(Term1), Term1 == Term2
    ->  General = Term1, Table = Table0
    ;   compound(Term1), compound(Term2),
        compound_name_arguments(Term1, Name, Arguments1),
        compound_name_arguments(Term2, Name, Arguments2),
        same_length(Arguments1, Arguments2)
    ->  foldl(lgg_terms, Arguments1, Arguments2, Arguments, Table0, Table),
        compound_name_arguments(General, Name, Arguments)
    ;   member(pair(Left, Right, Variable), Table0), Left == Term1, Right == Term2
    ->  General = Variable, Table = Table0
    ;   Table = [pair(Term1, Term2, General)|Table0]
    ).

%!  lgg_literals(+Literal1, +Literal2, -General) is semidet.
%
%   Fails unless the two have the same predicate and the same sign.

lgg_literals(Literal1, Literal2, General) :-
    compatible(Literal1, Literal2),
    lgg_terms(Literal1, Literal2, General).

compatible(Literal1, Literal2) :-
    goal_indicator(Literal1, Indicator),
    goal_indicator(Literal2, Indicator),
    (   Literal1 = (\+ Atom1), Literal2 = (\+ Atom2)
    ->  compatible(Atom1, Atom2)
    ;   true
    ).

%!  lgg_clauses(+Clause1, +Clause2, -General) is semidet.
%
%   General has the lgg of every compatible pair of body literals, so it may be
%   as long as their product; reduce_clause/2 shortens it. Fails unless the heads
%   have the same predicate.

lgg_clauses(Clause1, Clause2, General) :-
    clause_head_literals(Clause1, Head1, Literals1),
    clause_head_literals(Clause2, Head2, Literals2),
    compatible(Head1, Head2),
    foldl(partners(Literals2), Literals1, Pairs, []),
    foldl(pair_lgg, [Head1-Head2|Pairs], [Head|Literals], [], _),
    list_to_set(Literals, Distinct),
    clause_head_literals(General, Head, Distinct).

partners(Others, Literal, Pairs, Tail) :-
    include(compatible(Literal), Others, Compatible),
    foldl(paired(Literal), Compatible, Pairs, Tail).

paired(Literal, Other, [Literal-Other|Pairs], Pairs).

pair_lgg(Literal1-Literal2, General, Table0, Table) :-
    lgg_terms(Literal1, Literal2, General, Table0, Table).

%!  rlgg(+Example1, +Example2, +Facts, -Clause) is semidet.
%
%   Clause is the lgg of the two examples relative to the ground Facts: the lgg
%   of `Example1 :- Facts` and `Example2 :- Facts`, reduced, and without the
%   literals that the facts make true whatever the head is.

rlgg(Example1, Example2, Facts, Clause) :-
    clause_head_literals(Clause1, Example1, Facts),
    clause_head_literals(Clause2, Example2, Facts),
    lgg_clauses(Clause1, Clause2, General),
    clause_head_literals(General, Head, Literals),
    linked_literals(Head, Literals, Linked),
    include(ground, Literals, Ground),
    append(Ground, Linked, Relevant),
    clause_head_literals(Whole, Head, Relevant),
    reduce_clause(Whole, Reduced),
    clause_head_literals(Reduced, Head, Kept),
    linked_literals(Head, Kept, Own),
    clause_head_literals(Clause, Head, Own).
