:- module(anlam_bridge_pictures,
          [ picture_request/2           % +Request, -Answer
          ]).
:- use_module('../teach/dot').
:- use_module('../teach/picture').
:- use_module(handles).
:- use_module(values).

/** <module> Python's requests for pictures

python/anlam/engine/pictures.py makes them.
*/

%!  picture_request(+Request, -Answer) is semidet.

picture_request(search_dot(Handle, Options), Dot) :-
    handle_term(Handle, Task),
    search_dot(Task, Options, Dot).
picture_request(proof_dot(TaskHandle, TheoryHandle, Text), Dot) :-
    handle_term(TaskHandle, Task),
    handle_term(TheoryHandle, Theory),
    text_goal(Text, Task, Example, _),
    proof_dot(Task, Theory, Example, Dot).
picture_request(tree_dot(Handle), Dot) :-
    handle_term(Handle, Theory),
    tree_dot(Theory, Dot).
picture_request(dot_svg(Dot), Svg) :-
    dot_svg(Dot, Svg).
picture_request(save_dot(File, Dot), []) :-
    save_dot(File, Dot).
