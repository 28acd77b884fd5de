:- module(anlam_tree_split,
          [ offers/5,                   % +Attributes0, +Sample, +Least, -Offers, -Attributes
            best_offer/2,               % +Offers, -Offer
            offer_tests/3               % +Offer, +Sample, -Tests
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(cuts).
:- use_module(gain).
:- use_module(sample).
:- set_prolog_flag(optimise, true).

/** <module> Choose the split of one node, as C4.5 does

Information gain favours an attribute with many values, and the gain ratio
favours one that splits off almost nothing. So the split with the best ratio
wins, among those of at least average gain.

    offer(Gain, Ratio, Split)
*/

%!  offers(+Attributes0, +Sample, +Least, -Offers, -Attributes) is det.
%
%   Attributes are those that can send Least examples of Sample down each of two
%   branches. The others cannot do so further down either. Offers has the best
%   split of each of Attributes, where that gains anything.

offers([], _, _, [], []).
offers([Attribute0|Attributes0], Sample, Least, Offers, Attributes) :-
    (   division(Attribute0, Sample, Least, Attribute, Split, Branches, Charge)
    ->  Attributes = [Attribute|Attributes1],
        sample_counts(Sample, Counts),
        sample_size(Sample, Size),
        foldl(less, Branches, Counts, Others),
        split_gain(Counts, [Others|Branches], Gross, SplitInformation),
        Gain is Gross - Charge / Size,
        (   Gain > 1.0e-9
        ->  Ratio is Gain / SplitInformation,
            Offers = [offer(Gain, Ratio, Split)|Offers1]
        ;   Offers = Offers1
        )
    ;   Attributes = Attributes1,
        Offers = Offers1
    ),
    offers(Attributes0, Sample, Least, Offers1, Attributes1).

less(Some, Counts, Others) :-
    counts_less(Counts, Some, Others).

division(test(Test, Charge), Sample, Least, test(Test, Charge), tests([Test]), [Counts], Charge) :-
    Test = Set-_,
    size_within(Sample, Set, Size),
    sample_size(Sample, Total),
    min(Size, Total - Size) >= Least,
    counts_within(Sample, Set, Size, Counts).
division(values(Tests0), Sample, Least, values(Tests), tests(Tests), Branches, 0) :-
    sample_size(Sample, Total),
    present(Tests0, Sample, Total, Tests, Sizes, Others),
    include(=<(Least), [Others|Sizes], [_, _|_]),
    maplist(test_counts(Sample), Tests, Sizes, Branches).
% Quinlan's correction: the threshold has to be named, out of all the cuts.
division(number(Scale, Ladder), Sample, Least, number(Scale, Ladder), Cut, [Counts], Charge) :-
    best_cut(Ladder, Sample, Least, Index, Counts),
    Cut = cut(Scale, Ladder, Least, Index),
    functor(Ladder, _, Rungs),
    sample_size(Sample, Size),
    Charge is log(min(Rungs, Size - 1)) / log(2).

present([], _, Left, [], [], Left).
present([Test|Tests0], Sample, Left0, Tests, Sizes, Left) :-
    Test = Set-_,
    (   Left0 > 0,
        size_within(Sample, Set, Size),
        Size > 0
    ->  Tests = [Test|Tests1], Sizes = [Size|Sizes1], Left1 is Left0 - Size
    ;   Tests = Tests1, Sizes = Sizes1, Left1 = Left0
    ),
    present(Tests0, Sample, Left1, Tests1, Sizes1, Left).

test_counts(Sample, Set-_, Size, Counts) :-
    counts_within(Sample, Set, Size, Counts).

%!  best_offer(+Offers, -Offer) is semidet.
%
%   Of two that are equally good, the earlier wins.

best_offer([First|Others], Best) :-
    maplist(arg(1), [First|Others], Gains),
    sum_list(Gains, Sum),
    length(Gains, Count),
    Average is Sum / Count,
    foldl(better(Average), [First|Others], offer(0, 0, none), Best).

better(Average, Offer, Best0, Best) :-
    Offer = offer(Gain, Ratio, _),
    Best0 = offer(_, Ratio0, _),
    (   Gain >= Average - 1.0e-9,
        Ratio > Ratio0 * (1 + 1.0e-9)
    ->  Best = Offer
    ;   Best = Best0
    ).

%!  offer_tests(+Offer, +Sample, -Tests) is det.
%
%   Tests has `Set-Component` for each branch but the one for all other examples.

offer_tests(offer(_, _, Split), Sample, Tests) :-
    (   Split = cut(Scale, Ladder, Least, Index)
    ->  exact_rung(Scale, Ladder, Sample, Least, Index, Rung),
        cut_steps(Scale, Sample, Rung, Steps),
        length(Steps, Length),
        reverse(Steps, Body),
        Rung = _-Set,
        Tests = [Set-component(Set, Length, Body, 0)]
    ;   Split = tests(Tests)
    ).
