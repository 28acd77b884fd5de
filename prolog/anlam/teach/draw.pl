:- module(anlam_draw,
          [ draw/2                      % +What, +File
          ]).
:- use_module('../task/complain').
:- use_module(dot).
:- use_module(picture).
:- use_module(session).
:- use_module(steps).

/** <module> The prompt's command for pictures
*/

%!  draw(+What, +File) is det.
%
%   What is `search`, `search(Options)`, `tree`, `proof(Example)`, `v(Clause1, Clause2, Resolvent)`,
%   `w(Inputs, Outputs)` or `derivation(Tree)`. File's extension gives the format; all but
%   `.dot` need Graphviz. Drawing a search leaves the current theory as it is.

draw(What, File) :-
    must_be_output(File),
    % An error that nothing catches inside findall/3 would start the tracer.
    (   nonvar(What), located(nowhere, picture(What, Dot))
    ->  save_dot(File, Dot)
    ;   refuse(not_a_picture(What))
    ).

picture(search, Dot) :-
    picture(search([]), Dot).
picture(search(Options), Dot) :-
    is_list(Options),
    session(Task, _),
    search_dot(Task, Options, Dot).
picture(tree, Dot) :-
    session(_, Theory),
    tree_dot(Theory, Dot).
picture(proof(Example), Dot) :-
    session(Task, Theory),
    must_be_example(Example),
    proof_dot(Task, Theory, Example, Dot).
picture(v(Clause1, Clause2, Resolvent), Dot) :-
    v_dot(Clause1, Clause2, Resolvent, Dot).
picture(w(Inputs, Outputs), Dot) :-
    w_dot(Inputs, Outputs, Dot).
picture(derivation(Tree), Dot) :-
    derivation_dot(Tree, Dot).
