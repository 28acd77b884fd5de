:- encoding(utf8).

% Background knowledge for named entities. entity_modes.pl and
% farkas_szarvas.pl each load it, and say what a rule may test.
%
% A sentence arrives as token/8 and dependency/4 (see wsd.pl), and as:
%
%   written(Word, Text, Pattern)
%       Text keeps its capitals. Pattern has A for a capital, a for any other
%       letter and 0 for a digit: 'Aaaaaa\'aa' for Ankara'ya.
%
%   quoted(Word)
%       Word stands between quotation marks.
%
%   usage(Word, Lower, Inside, Start)
%       How often other text has it in lower case, with a capital inside a
%       sentence, and with one at the start.
%
%   listed(Word, Kind, Place)
%       Some known name of this Kind has it as its first, middle or last word,
%       or as the whole.
%
%   known_name(Word, Kind, Place)
%       With its neighbours it spells a known name, the longest that fits.
%
% In training, the last three come from the other parts of the corpus, never
% from the sentence's own.

:- dynamic(token/8).
:- dynamic(dependency/4).
:- dynamic(written/3).
:- dynamic(quoted/1).
:- dynamic(usage/4).
:- dynamic(listed/3).
:- dynamic(known_name/3).

:- [context, morphology, spelling].

% sentence_start(+Word)
sentence_start(Word) :-
    token(Word, _, Position, _, _, _, _, _),
    Position == 1.

% lower_share(+Word, ?Percent): how often it is in lower case, to the nearest ten.
lower_share(Word, Percent) :-
    usage(Word, Lower, Inside, Start),
    Percent is 10 * round(10 * Lower / (Lower + Inside + Start)).

% inside_share(+Word, ?Percent): how often it has a capital in mid-sentence.
inside_share(Word, Percent) :-
    usage(Word, Lower, Inside, Start),
    Percent is 10 * round(10 * Inside / (Lower + Inside + Start)).

% habit(+Word, ?Initial, ?Habit): its first letter here, with `start` for a capital
% that opens the sentence, and what it is elsewhere: lower, capital, both or unknown.
habit(Word, Initial, Habit) :-
    initial(Word, Own),
    (   Own == capital, sentence_start(Word)
    ->  Initial = start
    ;   Initial = Own
    ),
    (   usage(Word, Lower, Inside, _), Lower + Inside > 0
    ->  (   Lower > 9 * Inside
        ->  Habit = lower
        ;   Inside > 9 * Lower
        ->  Habit = capital
        ;   Habit = both
        )
    ;   Habit = unknown
    ).

% initials(+Word, ?Before, ?Own, ?After): the first letters of three words in a row.
initials(Word, Before, Own, After) :-
    initial_at(Word, -1, Before),
    initial(Word, Own),
    initial_at(Word, 1, After).

initial_at(Word, Offset, Initial) :-
    (   word_at(Word, Offset, Other)
    ->  initial(Other, Initial)
    ;   Initial = none
    ).
