% Background knowledge for word senses: this file loads all of it.
%
% A corpus arrives as two kinds of fact, and a wordnet or ontology as a third.
% No fact holds a sense, so no rule can peek at one.
%
%   token(Word, Sentence, Position, Form, Lemma, Pos, Tag, Groups)
%       Word is an integer, and the next word of the sentence is the next
%       integer. All text is in lower case. Groups lists the inflectional
%       groups, root first: [group(verb, [polarity(pos)]), group(adj, [...])].
%
%   dependency(Word, Head, Label, Group)
%       The link as the corpus has it: Word hangs on group number Group of
%       Head. Head is `none` for a word that hangs on nothing.
%
%   kind_of(Thing, Class)
%   word_class(Lemma, Class)
%       See ontology.pl.
%
% Every predicate is asked about a word that is already known, in its first
% argument.

:- dynamic(token/8).
:- dynamic(dependency/4).
:- dynamic(kind_of/2).
:- dynamic(word_class/2).

:- [context, morphology, labels, syntax, ontology, inventory, modes].
