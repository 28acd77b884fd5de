:- encoding(utf8).

% How a word is written. A Form is in lower case, and a Pattern has A for a
% capital, a for any other letter and 0 for a digit (see entities.pl).

% pattern(+Word, ?Pattern)
pattern(Word, Pattern) :-
    written(Word, _, Pattern0),
    Pattern = Pattern0.

% initial(+Word, ?Initial): it starts with a capital, lower, digit or other.
initial(Word, Initial) :-
    written(Word, _, Pattern),
    sub_atom(Pattern, 0, 1, _, First),
    (   sign(First, Kind)
    ->  Initial = Kind
    ;   Initial = other
    ).

sign('A', capital).
sign(a, lower).
sign('0', digit).

% shape(+Pattern, ?Shape): without repeats, so 'Aa' for Ankara and '0.0' for 19.30.
shape(Pattern, Shape) :-
    atom_chars(Pattern, Signs),
    without_repeats(Signs, Fewer),
    atom_chars(Own, Fewer),
    Shape = Own.

without_repeats([], []).
without_repeats([Sign|Signs], Fewer) :-
    (   Signs = [Sign|_]
    ->  Fewer = Rest
    ;   Fewer = [Sign|Rest]
    ),
    without_repeats(Signs, Rest).

% has_inside(+Word, ?Sign): a capital, a digit or a mark comes after its first letter.
has_inside(Word, Sign) :-
    written(Word, _, Pattern),
    sub_atom(Pattern, 1, _, 0, Rest),
    (   once(sub_atom(Rest, _, 1, _, 'A')), Sign = capital
    ;   once(sub_atom(Rest, _, 1, _, '0')), Sign = digit
    ;   \+ split_string(Rest, "", "Aa0", [""]), Sign = mark
    ).

% word_length(+Word, ?Length): its letters, up to 16.
word_length(Word, Length) :-
    written(Word, Text, _),
    atom_length(Text, Letters),
    Length is min(Letters, 16).

% numeral(+Word, ?System): arabic or roman, perhaps with a full stop.
numeral(Word, System) :-
    written(Word, Text, Pattern),
    (   sub_atom(Pattern, 0, 1, _, '0'), split_string(Pattern, "", "0.,", [""])
    ->  System = arabic
    ;   sub_atom(Pattern, 0, 1, _, 'A'), split_string(Text, "", "IVXLCDM.", [""])
    ->  System = roman
    ).

% apostrophe_suffix(+Form, ?Suffix): ya for ankara'ya. Turkish sets a name's suffixes apart so.
apostrophe_suffix(Form, Suffix) :-
    apostrophe(Form, _, After),
    sub_atom(Form, _, After, 0, Suffix).

apostrophe(Form, Before, After) :-
    (   sub_atom(Form, Before, 1, After, '\'')
    ;   sub_atom(Form, Before, 1, After, '’')
    ),
    Before > 0,
    !.

% marked_suffix(+Form, ?Suffix): after an apostrophe or, as in Hungarian otp-nek, a few letters after a hyphen.
marked_suffix(Form, Suffix) :-
    (   apostrophe_suffix(Form, Own)
    ->  Suffix = Own
    ;   sub_atom(Form, Before, 1, After, -), Before > 0, After =< 4
    ->  sub_atom(Form, _, After, 0, Suffix)
    ).

% stem(+Word, ?Stem): its form up to an apostrophe.
stem(Word, Stem) :-
    form(Word, Form),
    (   apostrophe(Form, Before, _)
    ->  sub_atom(Form, 0, Before, _, Stem)
    ;   Stem = Form
    ).

% prefix(+Form, ?Prefix) and suffix(+Form, ?Suffix): of up to six and four letters.
prefix(Form, Prefix) :-
    between(2, 6, Length),
    sub_atom(Form, 0, Length, _, Prefix).

suffix(Form, Suffix) :-
    between(1, 4, Length),
    sub_atom(Form, _, Length, 0, Suffix).
