:- encoding(utf8).

% Turkish morphology. A word is a chain of inflectional groups, with a
% derivation between each two: "aldığımı" is a verb group, then a noun group
% that has a possessor and a case. Features have the names and values of
% Universal Dependencies, in lower case, whatever the corpus calls them.

% group(+Word, ?Number, ?Pos, -Features): its groups, counted from the root.
group(Word, Number, Pos, Features) :-
    token(Word, _, _, _, _, Root, _, Groups),
    (   Groups == []
    ->  group(Pos, Features) = group(Root, []),
        Number = 1
    ;   nth1(Number, Groups, group(Pos, Features))
    ).

% feature(+Word, ?Name, ?Value): a feature of any group, such as tense, past.
feature(Word, Name, Value) :-
    marked(Word, Feature),
    Feature =.. [Name, Value].

marked(Word, Feature) :-
    token(Word, _, _, _, _, _, _, Groups),
    member(group(_, Features), Groups),
    member(Feature, Features).

% case(+Word, ?Case): nom, acc, dat, loc, abl, gen, ins or equ. Only the last
% group's case ties a word to its head: "evdekini" is accusative, not locative.
case(Word, Case) :-
    token(Word, _, _, _, _, _, _, Groups),
    last(Groups, group(_, Features)),
    memberchk(case(Case), Features).

% possessor(+Word, ?Possessor): the possessive suffix, from p1sg to p3pl.
possessor(Word, Possessor) :-
    token(Word, _, _, _, _, _, _, Groups),
    member(group(_, Features), Groups),
    memberchk(possessor_person(Person), Features),
    memberchk(possessor_number(Number), Features),
    possessive(Person, Number, Possessor).

possessive('1', sing, p1sg).
possessive('2', sing, p2sg).
possessive('3', sing, p3sg).
possessive('1', plur, p1pl).
possessive('2', plur, p2pl).
possessive('3', plur, p3pl).

% voice(+Word, ?Voice): pass, cau or rcp. An active verb has none.
voice(Word, Voice) :-
    marked(Word, voice(Voice)).

% derivation(+Word, ?Derivation): the suffix that opens a later group, by
% Oflazer's name for it: with (-lI), without (-sIz), prespart (-An), inf2 (-mA)...
derivation(Word, Derivation) :-
    marked(Word, derivation(Derivation)).
