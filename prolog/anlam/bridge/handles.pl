:- module(anlam_handles,
          [ new_handle/3,               % +Term, :Free, -Handle
            handle_term/2,              % +Handle, -Term
            drop_handle/1,              % +Handle
            handle_count/1              % -Count
          ]).

/** <module> Tasks, theories and models that Python knows by number
*/

:- meta_predicate new_handle(+, 0, -).
:- dynamic held/3.

%!  new_handle(+Term, :Free, -Handle:integer) is det.
%
%   Keep Term under Handle. Free is called when Handle is dropped.

new_handle(Term, Free, Handle) :-
    flag(anlam_handle, Handle, Handle + 1),
    assertz(held(Handle, Term, Free)).

%!  handle_term(+Handle, -Term) is semidet.

handle_term(Handle, Term) :-
    held(Handle, Term, _),
    !.

%!  drop_handle(+Handle) is det.

drop_handle(Handle) :-
    forall(retract(held(Handle, _, Free)), Free).

%!  handle_count(-Count) is det.
%
%   Count handles are held, which shows whether any leak.

handle_count(Count) :-
    findall(Handle, held(Handle, _, _), Handles),
    length(Handles, Count).
