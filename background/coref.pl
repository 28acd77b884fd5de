% Background knowledge for coreference: the facts, and the three questions.
% coref_modes.pl and kayadelen_avcu.pl each load it, and say what a rule may test.
%
% Besides the facts that wsd.pl describes, a document arrives as these. None
% says which mentions corefer, or what type a corpus gives an entity.
%
%   mention(Mention, Head, First, Last)
%       A phrase from the word First to the word Last. Mention is an integer,
%       and the next mention of the text is the next integer.
%   dropped(Mention, Role)
%       It is a pronoun that was left out: the subject or owner of its Head.
%   namesakes(Mention, Before, After)
%       How many earlier and later mentions have its head's lemma.
%   pair(Pair, X, Y)
%       The earlier mention X is a candidate for the antecedent of Y.
%   speaker(Sentence, Name), addressee(Sentence, Name)
%       From the comments of those names. Sentences are consecutive integers.
%   quoted(Word, Quotation), capitalised(Word)
%   entity_tag(Word, Tag)
%       per, for NER=B-PER or NER=I-PER in the MISC column.

:- dynamic(token/8).
:- dynamic(dependency/4).
:- dynamic(kind_of/2).
:- dynamic(word_class/2).
:- dynamic(mention/4).
:- dynamic(dropped/2).
:- dynamic(namesakes/3).
:- dynamic(pair/3).
:- dynamic(speaker/2).
:- dynamic(addressee/2).
:- dynamic(quoted/2).
:- dynamic(capitalised/1).
:- dynamic(entity_tag/2).

:- [context, morphology, labels, syntax, ontology, mentions].

% A test is proved for all pairs in one go, and must not be cut off while it fills a table.
:- set(inferences, 100000000).

% Rules answer three questions, each with yes or no.
question(Item, pair) :-                 % do the two corefer?
    pair(Item, _, _).
question(Item, anaphor) :-              % has this mention an antecedent?
    mention(Item, _, _, _).
question(Item, mention) :-              % is this phrase a mention at all?
    mention(Item, _, _, _).
