:- module(anlam_cache,
          [ cached_bodies/3,            % +Space, +Bodies, -Pairs
            cached_components/2         % +Space, -Components
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(node).
:- use_module(space).

/** <module> Components on demand, for the algorithms that start from an example

One proof with a `#` place left open serves every constant, so asking for one
body puts its siblings in the cache too.
*/

%!  cached_bodies(+Space, +Bodies, -Pairs) is det.
%
%   Bodies are lists of ground literals, and Pairs has `Body-Component` for those
%   that cover enough. No body is ever proved twice.

cached_bodies(Space, Bodies, Pairs) :-
    maplist(family(Space), Bodies, Families),
    prove_new(Space, Families),
    include(threshold(Space), Bodies, Thresholds),
    prove_new(Space, Thresholds),
    findall(Body-Component, ( member(Body, Bodies), remembered(Space, proved(Body), Component, fail) ), Pairs).

family(Space, Body, Family) :-
    (   threshold(Space, Body)
    ->  Family = Body
    ;   once(append(Before, [lit(Mode, Arguments)], Body)),
        maplist(open_constant, Arguments, Open),
        append(Before, [lit(Mode, Open)], Family)
    ).

threshold(Space, Body) :-
    last(Body, lit(Mode, _)),
    remembered(Space, constants(Mode), asked, fail).

open_constant(Argument, Open) :-
    (   Argument = c(_)
    ->  Open = c(_)
    ;   Open = Argument
    ).

prove_new(Space, Bodies) :-
    include(first_time(Space), Bodies, New),
    proved_bodies(Space, New, Proved),
    forall(member(Body-Component, Proved), trie_update(Space.memory, proved(Body), Component)).

first_time(Space, Body) :-
    \+ remembered(Space, tried(Body), _, fail),
    remembered(Space, tried(Body), true, true).

%!  cached_components(+Space, -Components) is det.
%
%   Components are all that have been proved so far, in a fixed order.

cached_components(Space, Components) :-
    findall(Component, trie_gen(Space.memory, proved(_), Component), Unsorted),
    msort(Unsorted, Components).
