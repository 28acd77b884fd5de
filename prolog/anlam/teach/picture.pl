:- module(anlam_picture,
          [ search_dot/3,               % +Task, +Options, -Dot
            proof_dot/4,                % +Task, +Theory, +Example, -Dot
            tree_dot/2,                 % +Theory, -Dot
            v_dot/4,                    % +Clause1, +Clause2, +Resolvent, -Dot
            w_dot/3,                    % +Inputs, +Outputs, -Dot
            derivation_dot/2            % +Tree, -Dot
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(solution_sequences)).
:- use_module('../logic/resolution').
:- use_module('../logic/subsumption').
:- use_module('../learn/learn').
:- use_module('../task/complain').
:- use_module('../task/story').
:- use_module('../task/task').
:- use_module('../theory/apply').
:- use_module('../theory/explain').
:- use_module('../theory/print').
:- use_module('../theory/trees').
:- use_module(display).
:- use_module(dot).
:- use_module(steps).

/** <module> Searches, proofs, decision trees and steps of resolution as pictures

Each gives DOT text, which save_dot/2 makes into a file.
*/

%!  search_dot(+Task, +Options, -Dot:string) is det.
%
%   Learn with the settings Options, and draw the part of the refinement graph that
%   entered the beam: a box for each clause that was chosen, up to eight, those that
%   the theory kept first. A node has its positives, its negatives, and its gain from the root.
%
%   @error anlam(no_search(Algorithm)) unless the algorithm refines clauses by gain.

search_dot(Task, Options, Dot) :-
    trie_new(Heard),
    with_listener(hear(Heard), learn(Task, Theory, Options)),
    findall(Index-Event, trie_gen(Heard, Index, Event), Numbered),
    keysort(Numbered, InOrder),
    findall(Event, member(_-Event, InOrder), Events),
    searches(Events, [], All),
    theory_clauses(Theory, Clauses),
    partition(kept(Clauses), All, Kept, Dropped),
    findall(search(Words, Chosen, Steps),
            ( member(Words-Searches, ['Chose'-Kept, 'Chose, but did not keep'-Dropped]),
              distinct(Clause, ( member(search(Chosen, Steps), Searches), arg(1, Chosen, Clause) ))
            ),
            Distinct),
    findall(Cluster, limit(8, ( nth1(Number, Distinct, Search), search_cluster(Number, Search, Cluster) )), Clusters),
    (   Clusters == []
    ->  task_settings(Task, Options, Settings),
        refuse(no_search(Settings.algorithm))
    ;   graph_dot([graph([rankdir='LR', labeljust=l])|Clusters], Dot)
    ).

hear(Heard, Event) :-
    trie_property(Heard, value_count(Count)),
    trie_insert(Heard, Count, Event).

% Steps that end without a choice belong to a search that found nothing.
searches([], _, []).
searches([Event|Events], Steps0, Searches0) :-
    (   Event = refined(_, _, _, _, _)
    ->  Steps = [Event|Steps0], Searches0 = Searches
    ;   Event = chosen(_, _, _, _), Steps0 \== []
    ->  reverse(Steps0, Own),
        Steps = [], Searches0 = [search(Event, Own)|Searches]
    ;   Steps = [], Searches0 = Searches
    ),
    searches(Events, Steps, Searches).

kept(Clauses, search(chosen(Chosen, _, _, _), _)) :-
    member(Clause, Clauses),
    equivalent_clauses(Clause, Chosen),
    !.

search_cluster(Number, search(Words, chosen(Chosen, P, N, _), Steps), cluster(Number, [graph([label=Title])|Statements])) :-
    clause_line(Chosen, Line),
    format(string(Title), '~w ~w  +~d -~d', [Words, Line, P, N]),
    findall(Text-Label-Clause, step_node(Steps, Text, Label, Clause), Found),
    findall(Text-Label-Clause, distinct(Text, member(Text-Label-Clause, Found)), Nodes),
    findall(node(Number-Index, [label=Label|Look]),
            ( nth1(Index, Nodes, _-Label-Clause),
              ( equivalent_clauses(Clause, Chosen) -> stressed(Look) ; Look = [] )
            ),
            Statements, Edges),
    findall(edge(Number-From, Number-To, []),
            distinct(From-To,
                     ( member(refined(Parent, Child, _, _, _), Steps),
                       maplist(node_index(Nodes), [Parent, Child], [From, To])
                     )),
            Edges).

step_node(Steps, Text, Label, Child) :-
    member(refined(_, Child, P, N, Gain), Steps),
    clause_text(Child, Text),
    format(string(Label), '~w~n+~d -~d, gain ~2f', [Text, P, N, Gain]).
step_node(Steps, Text, Text, Parent) :-
    member(refined(Parent, _, _, _, _), Steps),
    clause_text(Parent, Text).

node_index(Nodes, Clause, Index) :-
    clause_text(Clause, Text),
    once(nth1(Index, Nodes, Text-_-_)).

stressed([style=filled, fillcolor='#d9ead3']).

%!  proof_dot(+Task, +Theory, +Example, -Dot:string) is det.
%
%   The proof tree of Example. The goals that the theory's rules prove are filled.
%
%   @error anlam(not_covered(Example)) if there is no proof.

proof_dot(Task, Theory, Example, Dot) :-
    (   explain(Task, Theory, Example, Proof)
    ->  findall(Statement, proof_statement(Proof, 1, Statement), Statements),
        graph_dot([graph([ordering=out])|Statements], Dot)
    ;   refuse(not_covered(Example))
    ).

proof_statement(proof(Goal, Proofs), Id, node(Id, [label=Text|Look])) :-
    goal_text(Goal, Text),
    (   Proofs == []
    ->  Look = []
    ;   stressed(Look)
    ).
proof_statement(proof(_, Proofs), Id, Statement) :-
    nth1(Index, Proofs, Proof),
    (   Statement = edge(Id, Id-Index, [])
    ;   proof_statement(Proof, Id-Index, Statement)
    ).

%!  tree_dot(+Theory, -Dot:string) is det.
%
%   The decision trees of Theory, with the tests on their branches. Leaves are filled.
%
%   @error anlam(no_tree) unless Theory is as the algorithm `tree` learned it.

tree_dot(Theory, Dot) :-
    findall(Statement,
            ( nth1(Number, Theory.get(trees, []), Tree),
              worded_tree(Tree, Question, Root),
              (   Root = leaf(_)
              ->  Top = node([always-Root], none)
              ;   Top = Root
              ),
              decision_statement(Top, [label=Question], Number, Statement)
            ),
            Statements),
    (   Statements == []
    ->  refuse(no_tree)
    ;   graph_dot([graph([rankdir='LR'])|Statements], Dot)
    ).

decision_statement(leaf(Text), _, Id, node(Id, [label=Text|Look])) :-
    stressed(Look).
decision_statement(node(_, _), Look, Id, node(Id, Look)).
decision_statement(node(Branches, Otherwise), _, Id, Statement) :-
    append(Branches, [otherwise-Otherwise], All),
    nth1(Index, All, Test-Tree),
    Tree \== none,
    (   Statement = edge(Id, Id-Index, [label=Test, fontname=monospace, fontsize=11])
    ;   decision_statement(Tree, [label='', shape=circle, width=0.15], Id-Index, Statement)
    ).

%!  v_dot(+Clause1, +Clause2, +Resolvent, -Dot:string) is det.
%
%   One step of resolution, or of its inverse.
%
%   @error anlam(no_resolvent(Resolvent)) unless some resolvent of the two subsumes it.

v_dot(Clause1, Clause2, Resolvent, Dot) :-
    w_dot([Resolvent], [Clause1, Clause2], Dot).

%!  w_dot(+Inputs, +Outputs, -Dot:string) is det.
%
%   Outputs of a W operator stand above its Inputs, each of which is joined to the two
%   that resolve to it.
%
%   @error anlam(no_resolvent(Input)) if no two do.

w_dot(Inputs, Outputs, Dot) :-
    (   is_list(Inputs), is_list(Outputs)
    ->  maplist(maplist(must_be_clause), [Inputs, Outputs])
    ;   refuse(not_a_picture(w(Inputs, Outputs)))
    ),
    stressed(Look),
    findall(Node, ( nth1(Index, Outputs, Clause), clause_node(arm-Index, Clause, Look, Node) ), Statements, Feet),
    findall(Statement, ( nth1(Index, Inputs, Clause), foot_statement(Outputs, foot-Index, Clause, Statement) ), Feet),
    graph_dot(Statements, Dot).

foot_statement(_, Id, Foot, Node) :-
    clause_node(Id, Foot, [], Node).
foot_statement(Arms, Id, Foot, edge(arm-Index, Id, [])) :-
    (   nth1(First, Arms, Clause1),
        nth1(Second, Arms, Clause2),
        First \== Second,
        resolvent(Clause1, Clause2, Resolvent),
        subsumes_clause(Resolvent, Foot)
    ->  member(Index, [First, Second])
    ;   refuse(no_resolvent(Foot))
    ).

clause_node(Id, Clause, Look, node(Id, [label=Text|Look])) :-
    clause_text(Clause, Text).

%!  derivation_dot(+Tree, -Dot:string) is det.
%
%   Tree is one that derivation/3 gives. Its given clauses are filled.

derivation_dot(Tree, Dot) :-
    findall(Statement, tree_statement(Tree, 1, Statement), Statements),
    graph_dot(Statements, Dot).

tree_statement(Tree, Id, Statement) :-
    (   subsumes_term(given(_), Tree)
    ->  Tree = given(Clause),
        must_be_clause(Clause),
        stressed(Look),
        clause_node(Id, Clause, Look, Statement)
    ;   subsumes_term(resolved(_, _, _), Tree)
    ->  Tree = resolved(Clause, Left, Right),
        must_be_clause(Clause),
        (   clause_node(Id, Clause, [], Statement)
        ;   nth1(Index, [Left, Right], Branch),
            ( tree_statement(Branch, Id-Index, Statement) ; Statement = edge(Id-Index, Id, []) )
        )
    ;   refuse(not_a_picture(derivation(Tree)))
    ).

anlam_complain:problem(no_search(Algorithm)) -->
    ['~w refined no clause by gain, so there is no search to draw; foil and progol do'-[Algorithm]].
anlam_complain:problem(no_tree) -->
    ['this theory has no tree to draw: only the algorithm tree gives one, until its rules are edited or read from a file'].
anlam_complain:problem(not_covered(Example)) -->
    shown(Example), [' is not covered, so it has no proof to draw'].
anlam_complain:problem(no_resolvent(Clause)) -->
    ['no two of the upper clauses resolve to '], shown(Clause).
anlam_complain:problem(not_a_picture(What)) -->
    ['expected search, tree, proof(Example), v(C1, C2, Resolvent), w(Inputs, Outputs) with two lists, ',
     'or derivation(Tree) from derivation/3, not '], shown(What).
