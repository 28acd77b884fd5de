:- module(anlam_pool,
          [ component_pool/2,           % +Space, -Components
            deeper_pool/4,              % +Space, +Lookahead, +Components0, -Components
            distinct_components/2,      % +Components, -Distinct
            component_shape/2,          % +Component, -Shape
            literals_component/3,       % +Space, +Literals, -Component
            grown_components/3          % +Space, +Component, -Components
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../task/watch').
:- use_module(join).
:- use_module(literal).
:- use_module(node).
:- use_module(space).
:- set_prolog_flag(optimise, true).

/** <module> The cache of components

A clause's body falls into _components_ that share no variables but the
head's. Each is proved once, and the cover of a clause is the intersection of
its components' sets:

    component(Set, Length, Body, Doubt)

A literal that only brings in a variable has no gain, which blinds plain FOIL.
So the pool looks ahead: it holds every linked pair of literals, longer chains
as far as the setting `effort` pays for them, and the joins of two chains.
*/

%!  component_pool(+Space, -Components) is det.
%
%   Several of Components may cover the same instances.

component_pool(Space, Components) :-
    components(Space, chain, Space.settings.lookahead, Components).

%!  deeper_pool(+Space, +Lookahead, +Components0, -Components) is det.
%
%   Components add to Components0 the chains of up to Lookahead literals and,
%   as far as `effort` pays for them, conjunctions that branch or close a loop.

deeper_pool(Space, Lookahead, Components0, Components) :-
    components(Space, chain, Lookahead, Chains),
    components(Space, any, Lookahead, Others),
    append([Components0, Chains, Others], All),
    distinct_components(All, Components).

components(Space, Reach, Lookahead, Components) :-
    Room is Space.settings.clauselength - 1,
    Longest is min(Lookahead, Room),
    (   Room < Lookahead
    ->  note_bound(Space, clauselength)
    ;   true
    ),
    budget(Space, Budget),
    root_node(Root),
    levels([Root], 1, Longest, Space, Reach, Budget, Nodes),
    maplist(node_component, Nodes, Chains),
    joined_components(Space, Lookahead, Nodes, Joins),
    append(Chains, Joins, Components).

budget(Space, Budget) :-
    Budget is Space.settings.effort * (300 + Space.size).

levels(Parents, Level, Longest, Space, Reach, Budget0, Nodes) :-
    (   ( Level > Longest ; Parents == [] )
    ->  Nodes = []
    ;   convlist(job(Space, Reach), Parents, Jobs0),
        (   ( Level == 1 ; Level == 2, Reach == chain )
        ->  pairs_values(Jobs0, Jobs),
            Budget = Budget0
        ;   keysort(Jobs0, Cheapest),
            affordable(Cheapest, Budget0, Budget, Jobs)
        ),
        (   Level < Longest
        ->  More = true
        ;   More = false
        ),
        foldl(run_job(Space, More), Jobs, Children, []),
        append(Children, Deeper, Nodes),
        include(worth_extending, Children, Next),
        Level1 is Level + 1,
        levels(Next, Level1, Longest, Space, Reach, Budget, Deeper)
    ).

% A job is Cost-(Node-Literals). A threshold is many questions in one.
job(Space, Reach0, Node, Cost-(Node-Literals)) :-
    Node = node(Steps, Scope, _, Rows, _, _),
    reach(Reach0, Space, Node, Reach),
    findall(Literal,
            ( next_literal(Space, Scope, Reach, Literal),
              \+ out_of_order(Steps, Scope, Literal)
            ),
            Literals),
    Literals \== [],
    length(Rows, Height),
    foldl(literal_cost(Space, Node, Height), Literals, 0, Cost).

% Joins tie small domains together; large ones need a proof.
reach(chain, Space, Node, crossing) :-
    Space.variables = [_, _|_],
    Node = node(_, scope(_, _, Fresh), _, _, _, _),
    member(Variable, Fresh),
    \+ node_table(Node, Variable, _),
    !.
reach(Reach, _, _, Reach).

% Two tests in a row are tried in one order only.
out_of_order([Last-_|Before], scope(_, Locals, _), Literal) :-
    \+ brings_variable(Literal, Locals),
    Last = lit(Mode0, Arguments),
    forall(member(l(N), Arguments), ( member(lit(_, Old)-_, Before), memberchk(l(N), Old) )),
    Literal = lit(Mode, _),
    Mode @< Mode0.

brings_variable(lit(_, Arguments), Locals) :-
    member(l(N), Arguments),
    \+ memberchk(v(l(N), _, _), Locals),
    !.

literal_cost(Space, node(_, scope(Heads, _, _), Grain, _, _, _), Height, lit(Mode, Arguments), Cost0, Cost) :-
    (   Grain = grain(Units, _, _),
        member(h(N), Arguments),
        \+ memberchk(h(N), Heads)
    ->  functor(Units, _, Count),
        Rows is Height * Space.size // Count
    ;   Rows = Height
    ),
    (   remembered(Space, constants(Mode), asked, fail)
    ->  Cost is Cost0 + 20 + Rows * 8
    ;   Cost is Cost0 + 20 + Rows
    ).

affordable([Cost-Job|Costs], Budget0, Budget, [Job|Jobs]) :-
    Cost =< Budget0,
    !,
    Budget1 is Budget0 - Cost,
    affordable(Costs, Budget1, Budget, Jobs).
affordable(_, Budget, Budget, []).

run_job(Space, More, Node-Literals, Children, Tail) :-
    foldl(extend(Space, More, Node), Literals, Children, Tail).

extend(Space, More, Node, Literal, Children, Tail) :-
    check_watch(Space.settings.watch),
    Node = node(Steps, scope(_, Locals, _), _, _, _, _),
    (   (   brings_variable(Literal, Locals)
        ;   More == true, \+ determinate(Steps)
        )
    ->  Keep = rows
    ;   Keep = sets
    ),
    node_children(Space, Node, Literal, Keep, Found),
    exclude(idle_test(Node), Found, Useful),
    append(Useful, Tail, Children).

idle_test(node(_, Scope, _, Rows0, _, _), node(_, Scope, _, Rows, _, _)) :-
    Rows == Rows0.

% After determinate literals, a second test says no more than a second
% component does, so such a test keeps no rows.
worth_extending(node(_, _, _, Rows, _, _)) :-
    Rows \== none.

%!  distinct_components(+Components, -Distinct) is det.
%
%   Distinct has, shortest first, the shortest component for each cover.

distinct_components(All, Components) :-
    sort(2, @=<, All, Shortest),
    foldl(numbered, Shortest, Numbered, 1, _),
    sort(1, @<, Numbered, Distinct),
    sort(2, @<, Distinct, InOrder),
    maplist(arg(3), InOrder, Components).

numbered(Component, entry(Set, Number, Component), Number, Next) :-
    arg(1, Component, Set),
    Next is Number + 1.

%!  component_shape(+Component, -Shape) is det.
%
%   Shape is the same for components that use the same modes in the same order.

component_shape(component(_, _, Body, _), Shape) :-
    (   is_list(Body)
    ->  step_modes(Body, Shape)
    ;   Shape = joined
    ).

step_modes([], []).
step_modes([lit(Mode, _)-_|Steps], [Mode|Modes]) :-
    step_modes(Steps, Modes).

%!  literals_component(+Space, +Literals, -Component) is semidet.
%
%   Component is the ground Literals, proved only once. Fails if they cover
%   too little.

literals_component(Space, Literals, Component) :-
    remembered(Space, proved(Literals), Found,
               (   literals_node(Space, Literals, Node)
               ->  node_component(Node, Own), Found = [Own]
               ;   Found = []
               )),
    Found = [Component].

%!  grown_components(+Space, +Component, -Components) is det.
%
%   Components add one literal, about any of its variables, to Component. They
%   are proved only where Component holds, and only once.

grown_components(Space, component(Set, _, Body, _), Components) :-
    body_steps(Body, Steps),
    pairs_keys(Steps, Literals),
    (   determinate(Steps)
    ->  Components = []
    ;   remembered(Space, grown(Literals), Components, grow(Space, Set, Literals, Components))
    ).

grow(Space, Set, Literals, Components) :-
    (   literals_node(Space, Literals, Node),
        job(Space, any, Node, Cost-Job),
        budget(Space, Budget),
        Cost * 4 =< Budget
    ->  run_job(Space, false, Job, Children, []),
        maplist(node_component, Children, All),
        exclude(covers_exactly(Set), All, Narrower),
        distinct_components(Narrower, Components)
    ;   Components = []
    ).

covers_exactly(Set, component(Set, _, _, _)).
