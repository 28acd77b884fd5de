:- module(anlam_help,
          [ help/0
          ]).
:- use_module(library(lists)).

/** <module> The prompt's list of what to type
*/

%!  help is det.
%
%   List the commands and the logic predicates. help/1 stays Prolog's own.

help :-
    forall(section(Title, Entries),
           ( format('~w~n', [Title]),
             forall(member(Call-Meaning, Entries), format('  ~w~t~42|~w~n', [Call, Meaning]))
           )),
    writeln('A clause goes in brackets: covers((p(X) :- q(X, Y), r(Y))).').

section('The task',
        [ 'load(Path)'-'begin on a task, with an empty theory',
          'modes, examples, settings'-'show them',
          'set(Name, Value)'-'change a setting',
          'facts(Facts)'-'the background\'s ground facts',
          'ask(Goal)'-'query the background and the theory'
        ]).
section('One clause',
        [ 'saturate(Example), saturate(Example, C)'-'its bottom clause',
          'refinements(Clause)'-'the next steps, with their gains',
          'covers(Clause)'-'the examples that it covers'
        ]).
section('The theory',
        [ 'learn, learn(Options)'-'such as [algorithm(mis), trace(true)]',
          'theory, score'-'its numbered clauses, and their fit',
          'add(Clause), drop(N), edit(N, Clause)'-'change it, and score it again',
          'why(Example), why_not(Example)'-'the proof, or the literal that fails',
          'blame(Negative)'-'trace a proof back to a false clause',
          'save(File)'-'write it as plain Prolog'
        ]).
section('Pictures, as .dot, .svg, .png or .pdf',
        [ 'draw(search, File)'-'the refinement graph',
          'draw(tree, File)'-'the decision tree just learned',
          'draw(proof(Example), File)'-'a proof tree',
          'draw(v(C1, C2, Resolvent), File)'-'a step of resolution',
          'draw(w(Inputs, Outputs), File)'-'an invention',
          'draw(derivation(Tree), File)'-'a tree from derivation/3'
        ]).
section('Logic',
        [ 'subsumes_clause(C1, C2, Substitution)'-'theta-subsumption; also with two arguments',
          'equivalent_clauses(C1, C2)'-'each subsumes the other',
          'reduce_clause(C, Reduced)'-'drop redundant literals',
          'lgg_terms(T1, T2, Lgg)'-'also lgg_literals and lgg_clauses',
          'rlgg(E1, E2, Facts, Lgg)'-'the lgg relative to ground facts',
          'resolvent(C1, C2, Resolvent)'-'one step of resolution',
          'derivation(Clauses, Goal, Tree)'-'a shortest derivation',
          'flatten_clause(C, Flat, Definitions)'-'unflatten_clause undoes it',
          'inverse_substitution(C, Terms, General)'-'variables in the place of terms',
          'absorption(C1, Resolvent, C2)'-'a V operator',
          'identification(C2, Resolvent, C1)'-'the other V operator',
          'intra_construction(Clauses, Name, New)'-'a W operator',
          'inter_construction(Clauses, Name, New)'-'the other W operator',
          'truncation(Clauses, General)'-'one clause that subsumes them all'
        ]).
