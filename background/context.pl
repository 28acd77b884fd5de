% A word by itself, and the words around it. None of this needs a parse.
%
% The value is compared after token/8 is called, so that Prolog always finds
% the fact by its word and builds no index on the other arguments.

% form(+Word, ?Form): the word as written, in lower case.
form(Word, Form) :-
    token(Word, _, _, Form0, _, _, _, _),
    Form = Form0.

% lemma(+Word, ?Lemma): its root, such as al for "alacaklar".
lemma(Word, Lemma) :-
    token(Word, _, _, _, Lemma0, _, _, _),
    Lemma = Lemma0.

% pos(+Word, ?Pos): the universal part of speech of its root: noun, verb, adj...
pos(Word, Pos) :-
    token(Word, _, _, _, _, Pos0, _, _),
    Pos = Pos0.

% tag(+Word, ?Tag): the corpus's own, finer tag.
tag(Word, Tag) :-
    token(Word, _, _, _, _, _, Tag0, _),
    Tag = Tag0.

% word_at(+Word, ?Offset, -Other): Other stands Offset places after Word in
% its sentence, or before it if Offset is negative. An open Offset runs over
% -2, -1, 1 and 2.
word_at(Word, Offset, Other) :-
    (   var(Offset)
    ->  close_offset(Offset)
    ;   true
    ),
    token(Word, Sentence, _, _, _, _, _, _),
    Other is Word + Offset,
    token(Other, Sentence0, _, _, _, _, _, _),
    Sentence0 == Sentence.

close_offset(-2).
close_offset(-1).
close_offset(1).
close_offset(2).

% previous(+Word, -Other) and next(+Word, -Other): its neighbours.
previous(Word, Other) :-
    word_at(Word, -1, Other).

next(Word, Other) :-
    word_at(Word, 1, Other).

% within(+Word, +Distance, -Other): Other is at most Distance places away, on
% either side, and is not punctuation.
within(Word, Distance, Other) :-
    between(1, Distance, Steps),
    (   Offset is -Steps
    ;   Offset = Steps
    ),
    word_at(Word, Offset, Other),
    \+ pos(Other, punct).

% nearby(+Word, -Other): a window of four words on each side.
nearby(Word, Other) :-
    within(Word, 4, Other).

% same_sentence(+Word, -Other): any other word of the sentence but punctuation.
same_sentence(Word, Other) :-
    token(Word, Sentence, _, _, _, _, _, _),
    token(Other, Sentence, _, _, _, Pos, _, _),
    Other \== Word,
    Pos \== punct.
