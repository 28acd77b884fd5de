:- module(anlam_subsumption,
          [ subsumes_clause/2,          % +General, +Specific
            subsumes_clause/3,          % +General, +Specific, -Substitution
            equivalent_clauses/2,       % +Clause1, +Clause2
            reduce_clause/2,            % +Clause, -Reduced
            literals_match/2,           % ?Literals, +Targets
            frozen_copy/3,              % +Term, -Frozen, -Thaw
            thawed/3                    % +Thaw, +Frozen, -Term
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module(library(pairs)).
:- use_module(clause).

/** <module> Theta-subsumption

A clause subsumes another if some substitution makes its head the other's head,
and its body a subset of the other's body. Then it is at least as general.

Deciding that is NP-complete, and trying the literals from left to right blows
up. So it is solved as a constraint problem. Each literal keeps the list of those
it could become; what no other literal can agree with is struck out; the literal
with the fewest choices goes first; and literals that no longer share a variable
are solved apart.
*/

%!  subsumes_clause(+General, +Specific) is semidet.
%!  subsumes_clause(+General, +Specific, -Substitution) is semidet.
%
%   Substitution has `Variable = Term` for each variable of General. Neither
%   clause is bound, and the two may share variables.
%
%       ?- subsumes_clause((p(X) :- q(X, Y)), (p(a) :- q(a, b), r(b)), S).
%       S = [X=a, Y=b].

subsumes_clause(General, Specific) :-
    matched(General, Specific, _, _).

subsumes_clause(General, Specific, Substitution) :-
    matched(General, Specific, Frozen, Thaw),
    term_variables(General, Variables),
    thawed(Thaw, Frozen, Values),
    maplist(binding, Variables, Values, Substitution).

binding(Variable, Value, Variable = Value).

matched(General, Specific, Values, Thaw) :-
    copy_term(General, Copy),
    term_variables(Copy, Values),
    frozen_copy(Specific, Frozen, Thaw),
    clause_head_literals(Frozen, Head, Targets),
    clause_head_literals(Copy, Head, Literals),
    maplist(choices(Targets), Literals, Problem),
    solved(Problem).

%!  frozen_copy(+Term, -Frozen, -Thaw) is det.
%
%   Frozen is Term with a constant of its own for each variable.

frozen_copy(Term, Frozen, Thaw) :-
    term_variables(Term, Variables),
    Thaw =.. [variables|Variables],
    copy_term_nat(Term, Frozen),
    numbervars(Frozen, 1, _, [functor_name('$frozen')]).

%!  thawed(+Thaw, +Frozen, -Term) is det.
%
%   Term is Frozen with the variables back that frozen_copy/3 took out.

thawed(Thaw, Frozen, Term) :-
    (   \+ compound(Frozen)
    ->  Term = Frozen
    ;   Frozen = '$frozen'(Number)
    ->  arg(Number, Thaw, Term)
    ;   compound_name_arguments(Frozen, Name, Arguments0),
        maplist(thawed(Thaw), Arguments0, Arguments),
        compound_name_arguments(Term, Name, Arguments)
    ).

%!  literals_match(?Literals, +Targets) is nondet.
%
%   Bind Literals, in every way, so that each is one of the ground Targets.

literals_match([], _).
literals_match([Literal|Literals], Targets) :-
    member(Literal, Targets),
    literals_match(Literals, Targets).

choices(Targets, Literal, Literal-Choices) :-
    include(subsumes_term(Literal), Targets, Choices),
    Choices \== [].

solved(Problem0) :-
    consistent(Problem0, Problem1),
    exclude(settled, Problem1, Problem),
    independent(Problem, Parts),
    maplist(part_solved, Parts).

settled(Literal-_) :-
    ground(Literal).

part_solved(Problem) :-
    map_list_to_pairs(choice_count, Problem, Keyed),
    keysort(Keyed, Sorted),
    pairs_values(Sorted, [Literal-Choices|Others]),
    member(Literal, Choices),
    solved(Others),
    !.

choice_count(_-Choices, Count) :-
    length(Choices, Count).

% Arc consistency: a variable keeps only the values that all its literals allow.
consistent(Problem0, Problem) :-
    maplist(still_possible, Problem0, Problem1),
    term_variables(Problem1, Variables),
    foldl(agreed, Variables, Problem1, Problem2),
    (   Problem2 == Problem1
    ->  Problem = Problem2
    ;   consistent(Problem2, Problem)
    ).

still_possible(Literal-Choices0, Narrowed) :-
    choices(Choices0, Literal, Narrowed).

agreed(Variable, Problem0, Problem) :-
    partition(mentions([Variable]), Problem0, Own, _),
    (   Own = [_, _|_]
    ->  maplist(values(Variable), Own, Sets),
        ord_intersection(Sets, Values),
        maplist(restricted(Variable, Values), Problem0, Problem)
    ;   Problem = Problem0
    ).

values(Variable, Literal-Choices, Values) :-
    findall(Variable, member(Literal, Choices), All),
    sort(All, Values).

restricted(Variable, Values, Literal-Choices0, Literal-Choices) :-
    (   mentions([Variable], Literal-Choices0)
    ->  findall(Literal, ( member(Literal, Choices0), memberchk(Variable, Values) ), Choices),
        Choices \== []
    ;   Choices = Choices0
    ).

mentions(Variables, Literal-_) :-
    share_variable(Variables, Literal).

independent([], []).
independent([First|Problem], [Part|Parts]) :-
    connected([First], Problem, Part, Rest),
    independent(Rest, Parts).

connected(Part0, Problem, Part, Rest) :-
    pairs_keys(Part0, Literals),
    term_variables(Literals, Variables),
    partition(mentions(Variables), Problem, Near, Far),
    (   Near == []
    ->  Part = Part0, Rest = Far
    ;   append(Part0, Near, Part1),
        connected(Part1, Far, Part, Rest)
    ).

%!  equivalent_clauses(+Clause1, +Clause2) is semidet.
%
%   Each subsumes the other.

equivalent_clauses(Clause1, Clause2) :-
    subsumes_clause(Clause1, Clause2),
    subsumes_clause(Clause2, Clause1).

%!  reduce_clause(+Clause, -Reduced) is det.
%
%   Reduced is equivalent to Clause and has no literal to spare (Plotkin, 1970).
%   A literal can go if the clause subsumes itself without it.

reduce_clause(Clause, Reduced) :-
    clause_head_literals(Clause, Head, Literals),
    list_to_set(Literals, Distinct),
    reverse(Distinct, Last),
    foldl(unless_spare(Head), Last, Distinct, Kept),
    clause_head_literals(Reduced, Head, Kept).

unless_spare(Head, Literal, Literals0, Literals) :-
    exclude(==(Literal), Literals0, Fewer),
    clause_head_literals(Whole, Head, Literals0),
    clause_head_literals(Part, Head, Fewer),
    (   subsumes_clause(Whole, Part)
    ->  Literals = Fewer
    ;   Literals = Literals0
    ).
