:- module(anlam_score,
          [ class_judge/5,              % +Space, +Choices, +Positives, +Negatives, -Judge
            clause_score/5,             % +Judge, +P, +N, +Length, -Score
            acceptable/5,               % +Judge, +P, +N, +Length, +Parts
            within_encoding_length/3    % +Judge, +P, +Parts
          ]).
:- use_module(description).
:- set_prolog_flag(optimise, true).

/** <module> How good is a clause?

P and N count the positives and negatives that a clause covers. A judge holds
what they are measured against: the settings and the examples at hand.
*/

%!  class_judge(+Space, +Choices, +Positives, +Negatives, -Judge:dict) is det.
%
%   Choices is the number of parts that a body could be made of.

class_judge(Space, Choices, Positives, Negatives, Judge) :-
    Settings = Space.settings,
    P is popcount(Positives),
    Total is P + popcount(Negatives),
    Prior is P / max(1, Total) * 1.0,
    (   Settings.m == auto
    ->  M is 2 * sqrt(Space.size)
    ;   M = Settings.m
    ),
    PartBits is log(max(2, Choices)) / log(2),
    Judge = Settings.put(_{m: M, prior: Prior, total: Total, size: Space.size, part_bits: PartBits}).

%!  clause_score(+Judge, +P, +N, +Length, -Score) is det.
%
%   Score is by the setting `evalfn`. The estimates of precision count each of
%   the Length literals as `literal_cost` fewer positives.

clause_score(Judge, P, N, Length, Score) :-
    Earned is P - Judge.literal_cost * Length,
    score(Judge.evalfn, Judge, P, Earned, N, Length, Score).

score(mestimate, Judge, P, Earned, N, _, Score) :-
    Score is (Earned + Judge.m * Judge.prior) / (P + N + Judge.m).
score(laplace, _, P, Earned, N, _, Score) :-
    Score is (Earned + 1) / (P + N + 2).
score(accuracy, _, P, _, N, _, Score) :-
    Score is P / (P + N).
score(coverage, _, P, _, N, _, Score) :-
    Score is P - N.
score(compression, _, P, _, N, Length, Score) :-
    Score is P - N - Length.
score(wracc, Judge, P, _, N, _, Score) :-
    Score is (P - (P + N) * Judge.prior) / Judge.total.

%!  acceptable(+Judge, +P, +N, +Length, +Parts) is semidet.
%
%   A clause of Parts parts and Length body literals may enter the theory.

acceptable(Judge, P, N, Length, Parts) :-
    P >= Judge.minpos,
    N =< Judge.noise,
    P >= Judge.minacc * (P + N),
    within_encoding_length(Judge, P, Parts),
    clause_score(Judge, P, N, Length, Score),
    Score >= Judge.minscore.

%!  within_encoding_length(+Judge, +P, +Parts) is semidet.
%
%   Quinlan's stop: a clause must take no more bits than it would take to
%   point out the P examples that it covers. One part is always allowed, or a
%   task with a handful of examples could learn nothing.

within_encoding_length(Judge, P, Parts) :-
    (   Parts =< 1
    ->  true
    ;   subset_bits(Judge.size, P, Listing),
        Parts * Judge.part_bits - lgamma(Parts + 1) / log(2) =< Listing
    ).
