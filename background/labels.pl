:- encoding(utf8).

% What the dependency labels of each scheme mean to syntax.pl. To use a corpus
% with other labels, add lines like these in a background file of your own.

% role(?Label, ?Role)
role(subject, subject).                 % original, IMST
role(nsubj, subject).                   % UD
role(csubj, subject).
role(nsubjpass, subject).
role(csubjpass, subject).
role('nsubj:pass', subject).
role('csubj:pass', subject).
role('nsubj:outer', subject).
role(object, object).                   % original, IMST
role(dobj, object).                     % UD 1
role(obj, object).                      % UD 2
role(ccomp, object).
role(xcomp, object).
role(determiner, modifier).             % original, IMST
role(intensifier, modifier).
role('s.modifier', modifier).
role(amod, modifier).                   % UD
role(advmod, modifier).
role('advmod:emph', modifier).
role(nummod, modifier).
role(det, modifier).
role(possessor, owner).                 % original, IMST
role(classifier, owner).                % original
role('nmod:poss', owner).               % UD
role(collocation, compound).            % original
role(etol, compound).
role(mwe, compound).                    % IMST, UD 1
role(compound, compound).               % UD
role('compound:lvc', compound).
role('compound:redup', compound).
role(fixed, compound).
role(coordination, conjunct).           % original, IMST
role(conj, conjunct).                   % UD

% Labels under which a word with a case or a postposition is an adjunct.
oblique('dative.adjunct').              % original
oblique('locative.adjunct').
oblique('ablative.adjunct').
oblique('instrumental.adjunct').
oblique('equ.adjunct').
oblique(modifier).                      % original, IMST
oblique(nmod).                          % UD
oblique(acl).
oblique(advcl).
oblique(iobj).
oblique(obl).                           % UD 2
oblique('obl:tmod').
oblique('obl:agent').

% Labels by which a postposition takes its noun.
complement(object).                     % original
complement(argument).                   % IMST

% Labels that stay with the noun of a compound verb: "büyük yardım etti".
inside_phrase(amod).
inside_phrase(det).
inside_phrase(nummod).
inside_phrase('nmod:poss').
inside_phrase(flat).
inside_phrase(case).

% UD writes some suffixes as words and tags them as postpositions.
split_suffix(rel).
split_suffix(zero).
split_suffix(with).
split_suffix(without).
split_suffix(ness).
split_suffix(ly).
split_suffix(agt).
