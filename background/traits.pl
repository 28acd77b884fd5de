:- encoding(utf8).

% What a rule may say about one mention: trait(+Mention, ?Name, ?Value). The
% traits that need candidates are of use only in asking whether it is an anaphor.

:- table traits/2.

trait(Mention, Name, Value) :-
    traits(Mention, Traits),
    member(Name-Value, Traits).

traits(Mention, Traits) :-
    findall(Name-Value, has(Mention, Name, Value), Traits).

has(M, word, Label) :- label(M, Label).
has(M, opening, Opening) :- opening(M, Opening).
has(M, function, Function) :- function(M, Function).
has(M, class, Class) :- semantic_class(M, Class), Class \== object.
has(M, number, Number) :- agreement(M, _, Number, _).
has(M, length, Band) :- mention(M, _, First, Last), Length is Last - First + 1, band(Length, Band).
has(M, said_before, Band) :- namesakes(M, Count, _), band(Count, Band).
has(M, shape, coordinated) :- coordinated(M).
has(M, shape, reflexive) :- reflexive(M).
has(M, shape, possessive) :- head_word(M, Head), marked(Head, poss(yes)).

% surrounding(+Mention, ?Name, ?Value)
surrounding(M, said_after, Band) :- namesakes(M, _, Count), band(Count, Band).
surrounding(M, tag, Tag) :- mention(M, Head, _, _), tag(Head, Tag).
surrounding(M, case, Case) :- head_word(M, Head), case(Head, Case).
surrounding(M, capital, Pos) :- head_word(M, Head), capitalised(Head), pos(Head, Pos).
surrounding(M, previous, Lemma) :- mention(M, _, First, _), previous(First, W), lemma(W, Lemma).
surrounding(M, next, Lemma) :- mention(M, _, _, Last), next(Last, W), lemma(W, Lemma).
surrounding(M, governor, Lemma) :- governor(M, Word), lemma(Word, Lemma).
surrounding(M, governor_pos, Pos) :- governor(M, Word), pos(Word, Pos).
surrounding(M, dependent, Label) :- mention(M, Head, _, _), dependency(_, Head, Label, _).

% label(+Mention, ?Label): its head's lemma, or the person and number of a pronoun.
label(Mention, Label) :-
    (   head_lemma(Mention, Lemma),
        \+ kind(Mention, participant),
        \+ kind(Mention, pronoun)
    ->  Own = Lemma
    ;   agreement(Mention, Person, Number, Gender),
        atomic_list_concat([Person, Number, Gender], ' ', Own)
    ),
    Label = Own.

% opening(+Mention, ?Opening): its first word if that is a determiner, or else
% the word's part of speech.
opening(Mention, Opening) :-
    (   dropped(Mention, _)
    ->  Own = dropped
    ;   mention(Mention, _, First, _),
        pos(First, Pos),
        ( Pos == det -> lemma(First, Own) ; Own = Pos )
    ),
    Opening = Own.

% best_match(+Mention, ?How, ?Band): a candidate matches it so, and the nearest
% such is so many sentences back.
best_match(Y, How, Band) :-
    nearest_likeness(Y, Own, Distance),
    How = Own,
    band(Distance, Band).

nearest_likeness(Y, How, Distance) :-
    sentence(Y, Later),
    aggregate(max(Earlier), X^P^( pair(P, X, Y), likeness(X, Y, How), sentence(X, Earlier) ), Latest),
    Distance is Later - Latest.
