:- module(anlam_tree_gain,
          [ entropy/2,                  % +Counts, -Bits
            information/2,              % +Counts, -Bits
            split_gain/4,               % +Counts, +Branches, -Gain, -SplitInformation
            counts_less/3               % +Counts, +Some, -Others
          ]).
:- use_module(library(lists)).
:- set_prolog_flag(optimise, true).

/** <module> Entropy, information gain and split information

Counts are lists with the number of examples in each class.
*/

%!  entropy(+Counts, -Bits:float) is det.
%
%   It takes Bits, on average, to tell the class of one example.

entropy(Counts, Bits) :-
    information(Counts, All),
    sum_list(Counts, Size),
    Bits is All / max(1, Size).

%!  information(+Counts, -Bits:float) is det.
%
%   It takes Bits to tell the classes of all the examples.

information(Counts, Bits) :-
    information(Counts, 0, _, 0.0, Bits).

information([], Size, Size, Sum, Bits) :-
    Bits is (Size * log(max(1, Size)) - Sum) * 1.4426950408889634.
information([Count|Counts], Size0, Size, Sum0, Bits) :-
    Size1 is Size0 + Count,
    (   Count > 1
    ->  Sum is Sum0 + Count * log(Count)
    ;   Sum = Sum0
    ),
    information(Counts, Size1, Size, Sum, Bits).

%!  split_gain(+Counts, +Branches, -Gain:float, -SplitInformation:float) is det.
%
%   A test divides Counts into the list of counts Branches. Gain is the entropy
%   that it removes, and SplitInformation is the entropy of its own outcome.
%   Their quotient is the gain ratio.

split_gain(Counts, Branches, Gain, SplitInformation) :-
    information(Counts, 0, Size, 0.0, Before),
    remainder(Branches, Sizes, 0.0, After),
    information(Sizes, Outcomes),
    Gain is (Before - After) / Size,
    SplitInformation is Outcomes / Size.

remainder([], [], Bits, Bits).
remainder([Counts|Branches], [Size|Sizes], Bits0, Bits) :-
    information(Counts, 0, Size, 0.0, Own),
    Bits1 is Bits0 + Own,
    remainder(Branches, Sizes, Bits1, Bits).

%!  counts_less(+Counts, +Some, -Others) is det.

counts_less([], [], []).
counts_less([Count|Counts], [Own|Some], [Other|Others]) :-
    Other is Count - Own,
    counts_less(Counts, Some, Others).
