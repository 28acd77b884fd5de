:- encoding(utf8).

% What a rule may say about one mention.

:- table traits/2.

% trait(+Mention, ?Name, ?Value): what the phrase is like.
trait(Mention, Name, Value) :-
    mention(Mention, _, _, _),
    traits(Mention, Traits),
    member(Name-Value, Traits).

traits(Mention, Traits) :-
    findall(Name-Value, has(Mention, Name, Value), Traits).

has(M, kind, Kind) :- kind(M, Kind).
has(M, opening, Opening) :- opening(M, Opening).
has(M, function, Function) :- function(M, Function).
has(M, class, Class) :- semantic_class(M, Class), Class \== object.
has(M, number, Number) :- agreement(M, _, Number, _).
has(M, length, Band) :- mention(M, _, First, Last), Length is Last - First + 1, band(Length, Band).
has(M, said_before, Band) :- namesakes(M, Count, _), band(Count, Band).
has(M, shape, coordinated) :- coordinated(M).
has(M, shape, reflexive) :- reflexive(M).
has(M, shape, possessive) :- head_word(M, Head), marked(Head, poss(yes)).

% of_kind(+Mention, ?Kind, -Same): brings the mention again, so that a rule can
% test it in a way of its own for each kind.
of_kind(Mention, Kind, Mention) :-
    mention(Mention, _, _, _),
    kind(Mention, Own),
    Kind = Own.

% detail(+Mention, ?Name, ?Value): its word, and what stands around it.
detail(M, word, Label) :- mention(M, _, _, _), label(M, Label).
detail(M, said_after, Band) :- namesakes(M, _, Count), band(Count, Band).
detail(M, tag, Tag) :- mention(M, Head, _, _), tag(Head, Tag).
detail(M, case, Case) :- head_word(M, Head), case(Head, Case).
detail(M, capital, Pos) :- head_word(M, Head), capitalised(Head), pos(Head, Pos).
detail(M, previous, Lemma) :- mention(M, _, First, _), previous(First, W), lemma(W, Lemma).
detail(M, next, Lemma) :- mention(M, _, _, Last), next(Last, W), lemma(W, Lemma).
detail(M, governor, Lemma) :- governor(M, Word), lemma(Word, Lemma).
detail(M, governor_pos, Pos) :- governor(M, Word), pos(Word, Pos).
detail(M, dependent, Label) :- mention(M, Head, _, _), dependency(_, Head, Label, _).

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
    mention(Y, _, _, _),
    nearest_likeness(Y, Own, Distance),
    How = Own,
    band(Distance, Band).

nearest_likeness(Y, How, Distance) :-
    sentence(Y, Later),
    aggregate(max(Earlier), X^P^( pair(P, X, Y), likeness(X, Y, How), sentence(X, Earlier) ), Latest),
    Distance is Later - Latest.
