:- module(anlam_conjunctions,
          [ first_conjunctions/2,       % +Search, -Conjunctions
            longer_conjunctions/5,      % +Search, +Outlook, +Components, +Conjunctions0, -Conjunctions
            late_components/4,          % +Search, +Components, +Conjunctions0, -Conjunctions
            latest_options/3,           % +Search, +Conjunctions, -Options
            conjunctions_go_on/1,       % +Conjunctions
            option_clause/3             % +Search, +Option, -Clause
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../logic/clause').
:- use_module(bound).
:- use_module(language).
:- use_module(leader).
:- set_prolog_flag(optimise, true).

/** <module> Clauses as intersections of components, one for each set of examples

    conjunction(Set, Heads, Locals, Parts)

Parts are components' literals, with Locals variables of their own in all. Heads
tells which of the head's variables they mention, where they must, and which outputs
they bind. Of the conjunctions that agree in Set and Heads only the first is kept,
since it is the shortest, unless a later one has fewer variables.

All those found so far are `conjunctions(Length, Singles, All, Seen)`. Singles and All
have `Length-Conjunctions`, the longest first, of one part and of any number.
*/

%!  first_conjunctions(+Search, -Conjunctions) is det.
%
%   Conjunctions has the empty one alone.

first_conjunctions(Search, conjunctions(0, [], [0-[conjunction(All, 0, 0, [])]], Seen)) :-
    All = Search.space.all,
    trie_new(Seen),
    trie_insert(Seen, All-0, 0).

%!  longer_conjunctions(+Search, +Outlook, +Components, +Conjunctions0, -Conjunctions) is det.
%
%   Conjunctions adds those that are one literal longer, as Components are.

longer_conjunctions(Search, Outlook, Components, conjunctions(Length0, Singles0, All0, Seen),
                    conjunctions(Length, [Length-New|Singles], [Length-Longest|All], Seen)) :-
    Length is Length0 + 1,
    maplist(still_worth(Outlook), Singles0, Singles),
    maplist(still_worth(Outlook), All0, All),
    singles(Search, Seen, Components, New),
    Room is Search.language.max_vars - Search.arity,
    foldl(joins(join(Search.leader, Search.negatives, Room, Outlook, Seen), Length, All), Singles, Joins, []),
    append(New, Joins, Longest).

%!  late_components(+Search, +Components, +Conjunctions0, -Conjunctions) is det.
%
%   Conjunctions adds Components, which are as long as its longest.

late_components(Search, Components, conjunctions(Length, [Length-Singles0|Shorter], [Length-All0|Others], Seen),
                conjunctions(Length, [Length-Singles|Shorter], [Length-All|Others], Seen)) :-
    singles(Search, Seen, Components, New),
    append(Singles0, New, Unsorted),
    sort(3, @=<, Unsorted, Singles),
    append(All0, New, All).

singles(Search, Seen, Components, Singles) :-
    sort(2, @=<, Components, Fewest),
    convlist(single(Search, Seen), Fewest, Singles).

still_worth(Outlook, Length-Conjunctions0, Length-Conjunctions) :-
    include(conjunction_worth(Outlook), Conjunctions0, Conjunctions).

conjunction_worth(Outlook, conjunction(Set, _, _, _)) :-
    worth_having(Outlook, Set).

single(Search, Seen, component(Set, Locals, Last), conjunction(Set, Heads, Locals, [Literals])) :-
    reverse(Last, Literals),
    literals_variables(Literals, Used),
    (   Used /\ Search.outputs =\= 0,
        runnable(Literals, Search.inputs, _)
    ->  Bound is Used /\ Search.outputs
    ;   Bound = 0
    ),
    Heads is Used /\ Search.needed \/ Bound << Search.arity,
    unseen(Seen, Set, Heads, Locals).

unseen(Seen, Set, Heads, Locals) :-
    \+ ( trie_lookup(Seen, Set-Heads, Fewer), Fewer =< Locals ),
    trie_update(Seen, Set-Heads, Locals).

% The shortest part is added last. The components are in the order of their variables.
joins(Join, Length, All, Own-Components, Joins, Tail) :-
    Rest is Length - Own,
    (   Rest >= Own
    ->  memberchk(Rest-Conjunctions, All),
        foldl(joins_of(Join, Components), Conjunctions, Joins, Tail)
    ;   Joins = Tail
    ).

joins_of(join(Leader, Negatives, Room, Outlook, Seen), Components, Conjunction, Joins, Tail) :-
    check_patience(Leader),
    Conjunction = conjunction(Set, _, Locals, _),
    Against is Set /\ Negatives,
    Left is Room - Locals,
    joined(Components, Conjunction, Against, Left, Outlook, Seen, Joins, Tail).

joined([conjunction(Set1, Heads1, Locals1, [Part])|Components], Conjunction, Against, Room, Outlook, Seen, Joins0, Tail) :-
    Locals1 =< Room,
    !,
    Conjunction = conjunction(Set0, Heads0, Locals0, Parts),
    Heads is Heads0 \/ Heads1,
    (   ( Heads =\= Heads0 -> true ; Against /\ Set1 =\= Against ),
        Set is Set0 /\ Set1,
        worth_having(Outlook, Set),
        Locals is Locals0 + Locals1,
        unseen(Seen, Set, Heads, Locals)
    ->  Joins0 = [conjunction(Set, Heads, Locals, [Part|Parts])|Joins]
    ;   Joins0 = Joins
    ),
    joined(Components, Conjunction, Against, Room, Outlook, Seen, Joins, Tail).
joined(_, _, _, _, _, _, Tail, Tail).

%!  conjunctions_go_on(+Conjunctions) is semidet.
%
%   There may be longer conjunctions of the components that are known.

conjunctions_go_on(conjunctions(Length, Singles, All, _)) :-
    member(Own-[_|_], Singles),
    member(Rest-[_|_], All),
    Own + Rest > Length,
    !.

%!  latest_options(+Search, +Conjunctions, -Options) is det.
%
%   Options, as in combine.pl, are the longest of Conjunctions that are fit to be clauses.

latest_options(Search, conjunctions(Length, _, [Length-Longest|_], _), Options) :-
    Size is Length + 1,
    leader_cost(Search.leader, Cost),
    convlist(option(Search, Size, Cost), Longest, Options).

option(Search, Size, Cost, conjunction(Set, Heads, _, Parts), option(Size, For, Against, Parts)) :-
    search{positives: Positives, negatives: Negatives, needed: Needed} :< Search,
    Against is Set /\ Negatives,
    Size + Search.weight * popcount(Against) < Cost,
    Heads /\ Needed =:= Needed,
    For is Set /\ Positives,
    (   Search.outputs =:= 0
    ->  true
    ;   parts_literals(Search, Parts, _)
    ).

%!  option_clause(+Search, +Option, -Clause) is det.

option_clause(Search, option(_, _, _, Parts), Clause) :-
    parts_literals(Search, Parts, Literals),
    copy_term(Search.head, signature(Head, Values, _)),
    length(All, Search.language.max_vars),
    append(Values, _, All),
    Variables =.. [variables|All],
    maplist(literal_atom(Search.language, Variables), Literals, Atoms),
    clause_head_literals(Clause, Head, Atoms).

% Code that only tests the head's variables comes last, so that the clause can
% also be called with those unbound.
parts_literals(Search, Parts, Literals) :-
    map_list_to_pairs(part_turn(Search), Parts, Pairs),
    keysort(Pairs, Sorted),
    pairs_values(Sorted, InOrder),
    foldl(set_apart(Search.arity), InOrder, Lists, 0, _),
    append(Lists, Unordered),
    runnable(Unordered, Search.inputs, Literals).

part_turn(Search, [First|Others], Late-Lowest) :-
    (   Others == [], literal_kind(Search.language, First, code)
    ->  Late = 1
    ;   Late = 0
    ),
    literals_variables([First|Others], Used),
    Lowest is lsb(Used \/ 1 << Search.arity).

set_apart(Arity, Literals0, Literals, Shift0, Shift) :-
    literals_variables(Literals0, Used),
    Shift is Shift0 + popcount(Used >> Arity >> 1),
    maplist(shifted_literal(Arity, Shift0), Literals0, Literals).

shifted_literal(Arity, Shift, literal(Form, Arguments0, Inputs0), literal(Form, Arguments, Inputs)) :-
    maplist(shifted(Arity, Shift), Arguments0, Arguments),
    Head is Inputs0 /\ ((2 << Arity) - 1),
    Inputs is Head \/ (Inputs0 xor Head) << Shift.

shifted(Arity, Shift, Variable0, Variable) :-
    (   Variable0 > Arity
    ->  Variable is Variable0 + Shift
    ;   Variable = Variable0
    ).
