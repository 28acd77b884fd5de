:- module(anlam_inverse,
          [ inverse_substitution/3,     % +Clause, +Terms, -General
            absorption/3,               % +Clause1, +Resolvent, -Clause2
            identification/3,           % +Clause2, +Resolvent, -Clause1
            truncation/2                % +Clauses, -General
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(solution_sequences)).
:- use_module(clause).
:- use_module(lgg).
:- use_module(subsumption).

/** <module> The V operators of inverse resolution (Muggleton and Buntine, 1988)

    q :- A       p :- q, B
         \       /
         p :- A, B

Given the foot of the V and one arm, they find the other. Absorption finds the
right arm, and identification the left. Resolution applies a substitution, so
its inverse may put variables back in the place of terms.
*/

%!  inverse_substitution(+Clause, +Terms, -General) is det.
%
%   General is Clause with a new variable for each of Terms, wherever that is an
%   argument or a part of one.

inverse_substitution(Clause, Terms, General) :-
    maplist(new_variable, Terms, Table),
    clause_head_literals(Clause, Head0, Literals0),
    maplist(literal_abstracted(Table), [Head0|Literals0], [Head|Literals]),
    clause_head_literals(General, Head, Literals).

new_variable(Term, Term-_).

literal_abstracted(Table, Literal0, Literal) :-
    (   Literal0 = (\+ Body0)
    ->  literals_body(Inner0, Body0),
        maplist(literal_abstracted(Table), Inner0, Inner),
        literals_body(Inner, Body),
        Literal = (\+ Body)
    ;   arguments_abstracted(Table, Literal0, Literal)
    ).

arguments_abstracted(Table, Term0, Term) :-
    (   compound(Term0)
    ->  compound_name_arguments(Term0, Name, Arguments0),
        maplist(abstracted(Table), Arguments0, Arguments),
        compound_name_arguments(Term, Name, Arguments)
    ;   Term = Term0
    ).

abstracted(Table, Term0, Term) :-
    (   member(Other-Variable, Table), Other == Term0
    ->  Term = Variable
    ;   arguments_abstracted(Table, Term0, Term)
    ).

%!  absorption(+Clause1, +Resolvent, -Clause2) is nondet.
%
%   Clause2 is Resolvent with the head of Clause1 in place of its body. If Clause1
%   is a fact, then one of its instances is added, whose arguments are terms of
%   Resolvent. Each such clause comes first as it is, and then with variables for
%   the new literal's arguments.
%
%       ?- absorption(member(X, [X|_]), member(Y, [_, Y|_]), Clause).
%       Clause = (member(_A, [_, _A|_B]) :- member(_A, [_A|_B])) ;
%       Clause = (member(_A, [_|_B]) :- member(_A, _B)) ;
%       ...

absorption(Clause1, Resolvent, Clause2) :-
    distinct(Clause2, ( absorbed(Clause1, Resolvent, Literal, Specific), generalised(Specific, Literal, Clause2) )).

absorbed(Clause1, Resolvent, Literal, Clause) :-
    copy_term(Clause1, Copy),
    clause_head_literals(Copy, Defined, Body),
    frozen_copy(Resolvent, Frozen, Thaw0),
    copy_term(Thaw0, Thaw),
    clause_head_literals(Frozen, Head, Literals0),
    (   Body == []
    ->  Defined =.. [_|Arguments],
        known_terms([Head|Literals0], Arguments),
        append(Literals0, [Defined], Literals)
    ;   literals_match(Body, Literals0),
        replaced(Literals0, Body, Defined, Literals)
    ),
    Defined \== Head,
    thawed(Thaw, [Defined, Head|Literals], [Literal, Own|Thawed]),
    clause_head_literals(Clause, Own, Thawed).

% An argument that is a bare variable comes last, since the others may bind it.
% One argument at least must be a term of the clause; a constant may be new.
known_terms(Literals, Arguments) :-
    findall(Term, ( member(Literal, Literals), compound(Literal), arg(_, Literal, Argument), own_term(Argument, Term) ), All),
    list_to_set(All, Terms),
    partition(nonvar, Arguments, Shaped, Bare),
    append(Shaped, Bare, InOrder),
    maplist(known_term(Terms), InOrder),
    once(( member(Argument, Arguments), memberchk(Argument, Terms) )).

own_term(Term, Term).
own_term(Term, Part) :-
    compound(Term),
    Term \= '$frozen'(_),
    arg(_, Term, Argument),
    own_term(Argument, Part).

known_term(Terms, Argument) :-
    (   ground(Argument)
    ->  true
    ;   member(Argument, Terms)
    ).

% The new literal stands where the first of those that it replaces stood.
replaced(Literals0, Gone, New, Literals) :-
    append(Before, [First|After0], Literals0),
    memberchk(First, Gone),
    !,
    subtract(After0, Gone, After),
    append(Before, [New|After], Literals).

generalised(Clause, _, Clause).
generalised(Clause, Literal, General) :-
    Literal =.. [_|Arguments],
    include(nonvar, Arguments, Terms),
    inverse_substitution(Clause, Terms, General).

%!  identification(+Clause2, +Resolvent, -Clause1) is nondet.
%
%   All of Clause2 but one body literal matches a part of Resolvent. Clause1 says
%   that the rest of Resolvent's body implies that literal.

identification(Clause2, Resolvent, Clause1) :-
    distinct(Clause1, ( identified(Clause2, Resolvent, Literal, Specific), generalised(Specific, Literal, Clause1) )).

identified(Clause2, Resolvent, Literal, Clause) :-
    copy_term(Clause2, Copy),
    frozen_copy(Resolvent, Frozen, Thaw0),
    copy_term(Thaw0, Thaw),
    clause_head_literals(Frozen, Head, Literals),
    clause_head_literals(Copy, Head, Body),
    select(Defined, Body, Shared),
    Defined \= (\+ _),
    literals_match(Shared, Literals),
    subtract(Literals, Shared, Rest),
    \+ ( member(Other, Rest), Other == Defined ),
    thawed(Thaw, [Defined|Rest], [Literal|Thawed]),
    clause_head_literals(Clause, Literal, Thawed).

%!  truncation(+Clauses, -General) is semidet.
%
%   General is the most specific clause that subsumes each of Clauses. It undoes
%   no step of resolution, only the substitutions that led to them.

truncation([First|Clauses], General) :-
    foldl(reduced_lgg, Clauses, First, General).

reduced_lgg(Clause, General0, General) :-
    lgg_clauses(General0, Clause, Long),
    reduce_clause(Long, General).
