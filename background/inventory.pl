% What a sense inventory says, for the senses that training saw:
%
%   inventory_word(Target, Lemma, Sense, Weight)
%       Lemma occurs in the gloss, the roles or the examples of Sense, a sense
%       of the lemma Target. Weight is greater for a rare word that few of the
%       target's senses share.
%
%   suggests(Word, Method, Sense)
%       What a method that needs no labels makes of Word: see --advisor.

:- dynamic(inventory_word/4).
:- dynamic(suggests/3).

% hint(+Word, ?Sense, -Strength, -Lemmas): Word's dependents and its previous
% word include Lemmas, which the inventory has under Sense. This is Lesk's
% overlap. Weighted rules start from it, and learn only what it leaves.
hint(Word, Sense, Strength, Lemmas) :-
    lemma(Word, Target),
    bagof(Lemma-Weight, hinting(Word, Target, Sense, Lemma, Weight), Pairs),
    pairs_keys_values(Pairs, All, Weights),
    sort(All, Lemmas),
    sum_list(Weights, Strength).

hinting(Word, Target, Sense, Lemma, Weight) :-
    \+ \+ inventory_word(Target, _, _, _),
    (   dependent(Word, Other)
    ;   previous(Word, Other)
    ),
    lemma(Other, Lemma),
    inventory_word(Target, Lemma, Sense, Weight).

% hinted(+Word, ?Sense): Sense has the strongest hint, and that is a strong one.
hinted(Word, Sense) :-
    findall(Strength-Candidate, hint(Word, Candidate, Strength, _), Hints),
    max_member(Most-Best, Hints),
    Most >= 0.5,
    Sense = Best.
