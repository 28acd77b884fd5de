:- module(anlam_score,
          [ class_judge/4,              % +Space, +Class, +Positives, -Judge
            with_choices/3,             % +Judge0, +Choices, -Judge
            clause_score/5,             % +Judge, +P, +N, +Parts, -Score
            acceptable/4,               % +Judge, +P, +N, +Parts
            within_encoding_length/3    % +Judge, +P, +Parts
          ]).
:- use_module('../cover/parts').
:- use_module(constraints).
:- use_module(description).
:- set_prolog_flag(optimise, true).

/** <module> How good is a clause?

P and N count the positives and negatives that a clause covers. A judge holds
what they are measured against: the settings and the examples at hand.
*/

%!  class_judge(+Space, +Class, +Positives, -Judge:dict) is det.
%
%   Judge is for clauses of Class, of whose positives only Positives are left.

class_judge(Space, class(Constants, _, Negatives), Positives, Judge) :-
    Settings = Space.settings,
    P is popcount(Positives),
    Total is P + popcount(Negatives),
    Prior is P / max(1, Total) * 1.0,
    (   Settings.m == auto
    ->  M is sqrt(Space.size)
    ;   M = Settings.m
    ),
    class_censor(Space, Constants, Censor),
    Judge = Settings.put(_{m: M, prior: Prior, total: Total, size: Space.size, part_bits: 1, censor: Censor,
                            class: Constants}).

%!  with_choices(+Judge0, +Choices, -Judge) is det.
%
%   Judge knows that a body is made of some of Choices parts.

with_choices(Judge0, Choices, Judge) :-
    Bits is log(max(2, Choices)) / log(2),
    Judge = Judge0.put(part_bits, Bits).

%!  clause_score(+Judge, +P, +N, +Parts, -Score) is det.
%
%   Score is by the setting `evalfn`. The estimates of precision take the cost
%   of the body Parts off its positives.

clause_score(Judge, P, N, Parts, Score) :-
    parts_length(Parts, Length),
    parts_cost(Parts, Cost),
    Earned is P - Cost,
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
% For revision. A negative weighs more, since no later clause can take it back.
score(net, _, P, Earned, N, _, Score) :-
    Score is P - 1.5 * N - 1.5 * (P - Earned).
score(wracc, Judge, P, _, N, _, Score) :-
    Score is (P - (P + N) * Judge.prior) / Judge.total.
score(entropy, _, P, _, N, _, Score) :-
    Share is P / (P + N),
    Score is (Share * log(Share) + (1 - Share) * log(max(1.0e-300, 1 - Share))) / log(2).
score(gini, _, P, _, N, _, Score) :-
    Score is -2 * P * N / (P + N) ** 2.
score(auto_m, Judge, P, Earned, N, Length, Score) :-
    M is sqrt(P + N),
    score(mestimate, Judge.put(m, M), P, Earned, N, Length, Score).
% Muggleton's (1996) measure. The negatives are examples that nobody listed, and
% with the share `sampled` of the positives they show how general the clause is.
score(posonly, Judge, P, _, N, Length, Score) :-
    Generality is (N + P * Judge.get(sampled, 1) + 1) / (Judge.size + 2),
    Score is log(P) - log(Generality) - (Length + 1) / P.

%!  acceptable(+Judge, +P, +N, +Parts) is semidet.
%
%   A clause with the body Parts may enter the theory.

acceptable(Judge, P, N, Parts) :-
    P >= Judge.minpos,
    N =< Judge.noise,
    P >= Judge.minacc * (P + N),
    length(Parts, Count),
    within_encoding_length(Judge, P, Count),
    parts_length(Parts, Length),
    (   memberchk(evalfn, Judge.stated)
    ->  clause_score(Judge, P, N, Parts, Score)
    ;   Score is P - N
    ),
    Score >= Judge.minscore,
    Length < Judge.clauselength,
    \+ forbidden(Judge.censor, Parts, [P, N, Length]).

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
