:- encoding(utf8).

% Grammatical relations that mean the same in four labelling schemes: the
% original METU-Sabancı treebank, its revision IMST, and Universal
% Dependencies 1 and 2. They differ in labels (labels.pl) and in three shapes:
%
%   - The original hangs the main predicate on the final punctuation. Here
%     punctuation is neither a head nor a dependent.
%   - The original and IMST make a postposition the head of its noun. Here the
%     noun is the head: in "senin için geldim", sen depends on gel, and için on sen.
%   - UD 2 may hang a compound verb on its first word. Here the verb is the
%     head: in "Ali yardım etti", both Ali and yardım depend on et.

% ---- The relations that rules use ----

% dependent(+Head, -Word): Word depends on Head.
dependent(Head, Word) :-
    governs(Head, Word, _).

% head(+Word, -Head): the converse. The main predicate has no head.
head(Word, Head) :-
    possible_head(Word, Found),
    governs(Found, Dependent, _),
    Dependent == Word,
    !,
    Head = Found.

% subject(+Head, -Word) and object(+Head, -Word). In "çay ve simit aldı", both
% nouns are objects.
subject(Head, Word) :-
    fills(Head, subject, Word).

object(Head, Word) :-
    fills(Head, object, Word).

% adjunct(+Head, ?Marker, -Word): Word is an adjunct of Head. Marker is its
% case (dat in "eve gitti"), or its postposition (için in "senin için geldim").
adjunct(Head, Marker, Word) :-
    governs(Head, First, Label),
    oblique(Label),
    conjunct(First, Word),
    adjunct_marker(Head, First, Marker).

% modifier(+Head, -Word): an adjective, adverb, number, determiner or clause
% that describes Head. IMST calls adjuncts modifiers too; these are left out.
modifier(Head, Word) :-
    governs(Head, Word, Label),
    (   oblique(Label)
    ->  \+ adjunct_marker(Head, Word, _),
        \+ case(Word, gen)
    ;   role(Label, modifier)
    ).

% owner(+Head, -Word): the first noun of "evin kapısı" or "ev kapısı".
owner(Head, Word) :-
    governs(Head, Word, Label),
    (   Label == nmod
    ->  case(Word, gen),
        \+ postposition(Word, _)
    ;   role(Label, owner)
    ).

% compound(+Word, -Other): the two form one expression, as in "yer almak".
compound(Word, Other) :-
    (   dependency(Other, Word, Label, _)
    ;   dependency(Word, Other, Label, _)
    ),
    role(Label, compound),
    Other \== none.

% postposition(+Word, -Postposition): için in "senin için".
postposition(Word, Postposition) :-
    (   dependency(Postposition, Word, Label, _),
        Label == case
    ;   complement_of(Word, Postposition)
    ),
    tag(Postposition, Tag),
    \+ split_suffix(Tag).

% relation(+Word, ?Label): the corpus's own label on Word.
relation(Word, Label) :-
    dependency(Word, _, Label0, _),
    Label = Label0.

% dependent(+Head, ?Label, -Word): a dependent, by the corpus's own label.
dependent(Head, Label, Word) :-
    governs(Head, Word, Label0),
    Label = Label0.

% ---- Seeing through the shapes ----

% governs(+Head, -Word, -Label): the one tree that all the relations are read from.
governs(Head, Word, Label) :-
    dependency(Child, Head, Label, _),
    \+ pos(Head, punct),
    \+ ( complement(Label), complement_of(Child, Head) ),
    \+ ( compound_verb(Head, _), \+ inside_phrase(Label) ),
    content_word(Child, Word).
governs(Noun, Postposition, case) :-
    complement_of(Noun, Postposition).
governs(Verb, Word, Label) :-
    dependency(Verb, Noun, Link, _),
    role(Link, compound),
    compound_verb(Noun, Verb),
    (   Word = Noun,
        Label = Link
    ;   dependency(Child, Noun, Label, _),
        Child \== Verb,
        \+ inside_phrase(Label),
        content_word(Child, Word)
    ).

% The word that stands for the phrase which the corpus hangs under Child.
content_word(Child, Word) :-
    pos(Child, Pos),
    Pos \== punct,
    (   Pos == adp,
        takes(Child, Noun)
    ->  content_word(Noun, Word)        % twice in "Ali ile birlikte"
    ;   compound_verb(Child, Verb)
    ->  Word = Verb
    ;   Word = Child
    ).

% complement_of(+Noun, ?Postposition): the corpus hangs Noun on its postposition.
complement_of(Noun, Postposition) :-
    dependency(Noun, Head, Label, _),
    complement(Label),
    pos(Head, adp),
    takes(Head, Noun),
    Postposition = Head.

% takes(+Postposition, ?Noun): if the corpus gives it several, the first counts.
takes(Postposition, Noun) :-
    dependency(First, Postposition, Label, _),
    complement(Label),
    \+ pos(First, punct),
    !,
    Noun = First.

% compound_verb(+Noun, ?Verb): the corpus hangs Verb on the word before it.
compound_verb(Noun, Verb) :-
    dependency(Later, Noun, Label, _),
    Later > Noun,
    role(Label, compound),
    pos(Later, verb),
    !,
    Verb = Later.

% Where governs/3 can have put the head of Word: a few steps up in the corpus's
% tree, on a compound verb there, or, for a postposition, on a word under it.
possible_head(Word, Head) :-
    above_in_tree(Word, 4, Above),
    (   Head = Above
    ;   compound_verb(Above, Head)
    ).
possible_head(Word, Head) :-
    (   compound_verb(Word, Head)
    ;   pos(Word, adp),
        takes(Word, Head)
    ).

above_in_tree(Word, Steps, Above) :-
    Steps > 0,
    dependency(Word, Parent, _, _),
    Parent \== none,
    (   Above = Parent
    ;   Fewer is Steps - 1,
        above_in_tree(Parent, Fewer, Above)
    ).

% The original labels a conjunct's link to its conjunction with the role itself.
fills(Head, Role, Word) :-
    governs(Head, First, Label),
    role(Label, Role),
    \+ pos(Head, cconj),
    conjunct(First, Word).

% conjunct(+First, -Word): First, and the words coordinated under it. The
% original links each conjunct to the next through the conjunction or comma.
% Path ends the walk in a corpus whose links go round in a circle.
conjunct(First, Word) :-
    conjunct(First, [First], Word).

conjunct(First, _, First).
conjunct(First, Path, Word) :-
    dependency(Child, First, Label, _),
    role(Label, conjunct),
    pos(Child, Pos),
    (   ( Pos == cconj ; Pos == punct )
    ->  dependency(Next, Child, _, _),
        \+ pos(Next, punct)
    ;   Next = Child
    ),
    \+ memberchk(Next, Path),
    conjunct(Next, [Next|Path], Word).

% A nominative under a noun describes it, and a genitive owns it. Neither is an adjunct.
adjunct_marker(Head, Word, Marker) :-
    (   postposition(Word, Postposition)
    ->  lemma(Postposition, Marker)
    ;   case(Word, Case),
        Case \== gen,
        (   Case == nom
        ->  pos(Head, verb)
        ;   true
        ),
        Marker = Case
    ).
