:- module(anlam_bitset,
          [ indices_set/2,              % +Indices, -Set
            set_indices/2,              % +Set, -Indices
            full_set/2,                 % +Size, -Set
            sets_union/2                % +Sets, -Union
          ]).
:- set_prolog_flag(optimise, true).

/** <module> Sets of small numbers, as unbounded integers

Bit I of the integer is set when I is in the set. Intersection is `/\`,
union is `\/`, size is popcount/1, and each costs a few machine words.
*/

%!  indices_set(+Indices, -Set) is det.
%
%   Indices is ascending, and may repeat. Setting bits one at a time would
%   copy the growing integer each time, so small words are filled first and
%   then merged in pairs.

indices_set([], 0).
indices_set([Index|Indices], Set) :-
    words(Indices, Index, 1, Words),
    merge_words(Words, Set).

words([], Offset, Word, [Offset-Word]).
words([Index|Indices], Offset, Word0, Words) :-
    Bit is Index - Offset,
    (   Bit < 55
    ->  Word is Word0 \/ (1 << Bit),
        words(Indices, Offset, Word, Words)
    ;   Words = [Offset-Word0|Words1],
        words(Indices, Index, 1, Words1)
    ).

merge_words([Offset-Word|Words], Set) :-
    (   Words == []
    ->  Set is Word << Offset
    ;   merge_pairs(Words, Offset, Word, Merged),
        merge_words(Merged, Set)
    ).

merge_pairs([], Offset, Word, [Offset-Word]).
merge_pairs([Next-High|Words], Offset, Low, [Offset-Word|Merged]) :-
    Word is Low \/ (High << (Next - Offset)),
    (   Words = [Offset1-Word1|Words1]
    ->  merge_pairs(Words1, Offset1, Word1, Merged)
    ;   Merged = []
    ).

%!  set_indices(+Set, -Indices) is det.
%
%   Indices lists the members of Set, ascending.

set_indices(Set, Indices) :-
    members(Set, 0, Indices, []).

members(0, _, Indices, Indices) :- !.
members(Set, Offset, Indices, Tail) :-
    (   msb(Set) < 55
    ->  Index is Offset + lsb(Set),
        Rest is Set /\ (Set - 1),
        Indices = [Index|Indices1],
        members(Rest, Offset, Indices1, Tail)
    ;   Half is msb(Set) // 2,
        Low is Set /\ ((1 << Half) - 1),
        High is Set >> Half,
        Middle is Offset + Half,
        members(Low, Offset, Indices, Indices1),
        members(High, Middle, Indices1, Tail)
    ).

%!  full_set(+Size, -Set) is det.
%
%   Set holds 1 to Size. Members are counted from 1, as arg/3 counts.

full_set(Size, Set) :-
    Set is ((1 << Size) - 1) << 1.

%!  sets_union(+Sets, -Union) is det.

sets_union(Sets, Union) :-
    union(Sets, 0, Union).

union([], Union, Union).
union([Set|Sets], Union0, Union) :-
    Union1 is Union0 \/ Set,
    union(Sets, Union1, Union).
