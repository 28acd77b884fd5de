:- module(anlam_positives,
          [ with_counterexamples/5      % +Program, +Target0, +Settings0, -Target, -Settings
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../task/complain').
:- use_module('../task/domain').
:- use_module('../task/modes').
:- use_module('../task/settings').

/** <module> Learning from positives alone

With nothing to rule out, the empty body would always win. So a clause is
measured against a sample of all the examples that the head's types allow: the
fewer of those it covers, the less likely it is to cover the positives by luck.
*/

%!  with_counterexamples(+Program, +Target0, +Settings0, -Target, -Settings) is det.
%
%   If Target0 has no negatives, not even in other classes, then Target has the
%   sample in their place, and Settings know under `sampled` what share it is.
%   Unless other values are stated, `evalfn` is then `posonly`, and `minacc` 0.

with_counterexamples(Program, target(Head, Modes, Positives, []), Settings0, Target, Settings) :-
    \+ exclusive_classes(Head, Settings0.ordered),
    !,
    mode_places(Head, Places),
    mode_instance(Head, Atom, Values),
    findall(Values, member(Atom, Positives), Known),
    maplist(place_domain(Program, Modes, Places, Known), Places, Domains),
    length(Known, Count),
    Most is max(2000, 5 * Count),
    other_tuples(Domains, Known, Most, Others),
    (   Others == []
    ->  mode_indicator(Head, Indicator),
        warn(nothing_else(Indicator))
    ;   true
    ),
    findall(Atom, member(Values, Others), Negatives),
    Target = target(Head, Modes, Positives, Negatives),
    tuple_count(Domains, Size),
    Share is min(1, Most / Size),
    foldl(unless_stated, [evalfn-posonly, minacc-0], Settings0.put(sampled, Share), Settings).
with_counterexamples(_, Target, Settings, Target, Settings).

place_domain(Program, Modes, Places, Known, Place, Domain) :-
    arg(1, Place, Type),
    type_values(Program, Modes, Type, Listed),
    findall(Value,
            ( nth1(Index, Places, Other), arg(1, Other, Type), member(Tuple, Known), nth1(Index, Tuple, Value) ),
            All, Listed),
    sort(All, Domain).

anlam_complain:problem(nothing_else(Indicator)) -->
    ['~q has no negative examples, and the background names nothing but its positives, '-[Indicator],
     'so nothing speaks against a clause that covers everything'].
