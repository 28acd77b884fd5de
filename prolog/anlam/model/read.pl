:- module(anlam_model_read,
          [ read_model/4                % +Source, +Kind, +Options, -Model
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(library(option)).
:- use_module('../logic/clause').
:- use_module('../task/complain').
:- use_module('../task/consult').
:- use_module('../task/program').
:- use_module('../task/source').
:- use_module('../theory/nest').
:- use_module(rule).
:- use_module(safety).
:- use_module(weigh).

/** <module> Read a model as data

    anlam_model(1, wsd).        the version of the format, and the application
    sense(T, ...) :- ...        the rules, in order
    evidence(T, ...) :- ...     weighted rules, for where none of those holds
    ...                         background and facts
    model_NAME(...).            rows of tables, which no rule can see
    end_of_model.

Nothing in the file is run while it is read. Four tables belong to the
format: model_dynamic/2 and model_tabled/2 stand for the directives,
model_needs/1 names a background file that the model could not carry, and
model_enumerable/3 is for model/weigh.
*/

format_version(1).

%!  read_model(+Source, +Kind, +Options, -Model:dict) is det.
%
%   Kind is `kind(Application, Label, Guard)`: the rules are the clauses of
%   the predicate Label. The one option is background(Sources): the user's
%   own program, which is added unchecked.
%
%   Model has the module `program`, `rows`, and `rules`, a list of
%   `rule(Line, Clause)`, the weighted ones last. In the module, `'$rule'(Group, Number, Head,
%   Variables)` proves Head by the rule at that place in the list.

read_model(Source, Kind, Options, Model) :-
    new_program(Program),
    catch(fill(Program, Source, Kind, Options, Model),
          Error,
          ( discard_program(Program), throw(Error) )).

fill(Program, Source, Kind, Options, model{program: Program, rules: Rules, rows: Rows}) :-
    Kind = kind(Application, Label, Guard),
    source_name(Source, Name),
    check_start(Source, Application),
    foldl_source(entry(Program, Label), Source, Program, utf8, start(Entries), Last),
    (   Last == ended
    ->  true
    ;   refuse(file(Name), model_cut_short)
    ),
    findall(Row, member(row(Row)-_, Entries), Rows),
    option(background(Own), Options, []),
    forall(( Own == [], member(model_needs(File), Rows) ),
           refuse(file(Name), model_needs(File))),
    dynamic(Program:Label),
    forall(member(row(model_dynamic(N, A))-Where, Entries),
           located(Where, declare(dynamic, Program, N, A))),
    findall(Rule-Where, member(rule(Rule)-Where, Entries), Ordered, Weighted),
    findall(Rule-Where, member(evidence(Rule)-Where, Entries), Weighted),
    findall(Number-(Rule-Where), ( nth1(Number, Ordered, Rule-Where), is_evidence(Rule) ), Evidence),
    index_evidence(Program, Guard, Rows, Evidence, Families),
    findall(background(Family)-Where, member(Family-Where, Families), Checked, Entries),
    check_clauses(Program, Name, Checked, Undefined),
    forall(member(row(model_tabled(N, A))-Where, Entries),
           located(Where, declare(table, Program, N, A))),
    forall(member(Trusted, Own), consult_source(Trusted, Program, utf8, _)),
    maplist(check_defined(Program), Undefined),
    findall(rule(Line, Rule), member(Rule-(_:Line), Ordered), Rules),
    dynamic(Program:'$rule'/4),
    forall(( nth1(Number, Rules, rule(_, Rule)), \+ is_evidence(Rule) ), index_rule(Program, Guard, Number, Rule)),
    nest_rules(Program).

% Looking at the first term alone spares a syntax error in a file that is no model at all.
check_start(Source, Application) :-
    source_name(Source, Name),
    catch(foldl_source(first_term, Source, system, utf8, none, First), Ball, true),
    (   nonvar(Ball), Ball = first(First)
    ->  true
    ;   ( var(Ball) ; Ball = error(anlam(_), _:_) )
    ->  First = none
    ;   throw(Ball)
    ),
    format_version(Version),
    (   First == anlam_model(Version, Application)
    ->  true
    ;   ground(First), First = anlam_model(Version, Other)
    ->  refuse(file(Name), model_application(Other, Application))
    ;   ground(First), First = anlam_model(Other, _)
    ->  refuse(file(Name), model_version(Other, Version))
    ;   refuse(file(Name), not_a_model)
    ).

first_term(Term, _, _, _) :-
    throw(first(Term)).

% Facts are most of a model, and need no second look, so they get no entry.
entry(_, _, _, _, start(Entries), open(Entries)) :-
    !.
entry(_, _, _, Where, ended, _) :-
    !,
    refuse(Where, after_model).
entry(_, _, Term, _, open([]), ended) :-
    Term == end_of_model,
    !.
entry(Program, Label, Term, Where, open(Entries), open(Tail)) :-
    (   nonvar(Term), Term = (Head :- _)
    ->  true
    ;   Head = Term
    ),
    (   callable(Head), \+ reserved(Head)
    ->  functor(Head, Name, Arity)
    ;   refuse(Where, not_model_clause(Term))
    ),
    (   Head == Term, sub_atom(Name, 0, _, _, model_)
    ->  check_row(Term, Where),
        Entries = [row(Term)-Where|Tail]
    ;   Name/Arity == evidence/2
    ->  Entries = [evidence(Term)-Where|Tail]
    ;   catch(add_clause(Program, Term), error(Formal, Context),
              located(Where, throw(error(Formal, Context)))),
        (   Name/Arity == Label
        ->  Entries = [rule(Term)-Where|Tail]
        ;   Head == Term
        ->  Entries = Tail
        ;   Entries = [background(Term)-Where|Tail]
        )
    ).

reserved((:- _)).
reserved((?- _)).
reserved((_ :- _)).
reserved((_ --> _)).
reserved((_ => _)).
reserved(?=>(_, _)).
reserved(_:_).
reserved([_|_]).
reserved('$rule'(_, _, _, _)).
reserved('$first'(_, _, _, _)).
reserved('$block'(_, _)).
reserved('$family'(_, _, _, _, _)).
reserved('$member'(_, _, _, _, _)).

check_row(Row, Where) :-
    (   Row =.. [_|Values],
        forall(member(Value, Values), ( atom(Value) ; string(Value) ; integer(Value) ))
    ->  true
    ;   refuse(Where, model_row(Row))
    ).

declare(Property, Program, Name, Arity) :-
    must_be(atom, Name),
    must_be(between(0, 255), Arity),
    functor(Head, Name, Arity),
    (   Property == (table), \+ program_predicate(Program, Name/Arity)
    ->  refuse(undefined(Name/Arity, []))
    ;   reserved(Head)
    ->  refuse(not_model_clause(Head))
    ;   call(Property, Program:Name/Arity)
    ).

% What the user's own files may yet define is, for the sandbox, a table without rows.
check_clauses(Program, Name, Entries, Undefined) :-
    findall(Body-Where,
            ( member(Entry-Where, Entries), Entry \= row(_), Entry \= evidence(_), arg(1, Entry, (_ :- Body)) ),
            Bodies),
    forall(( member(Body-Where, Bodies), unsafe_goal(Program, Body, Goal) ),
           refuse(Where, unsafe(Goal))),
    findall(Indicator-Where,
            ( member(Body-Where, Bodies),
              undefined_goal(Program, Body, Goal),
              goal_indicator(Goal, Indicator)
            ),
            Calls),
    sort(1, @<, Calls, Undefined),
    forall(member(Indicator-_, Undefined), dynamic(Program:Indicator)),
    located(file(Name), check_sandbox(Program)),
    forall(member(Indicator-_, Undefined), abolish(Program:Indicator)).

check_defined(Program, Name/Arity-Where) :-
    functor(Head, Name, Arity),
    (   predicate_property(Program:Head, defined)
    ->  true
    ;   findall(Known, program_predicate(Program, Known/_), Names),
        refuse(Where, undefined(Name/Arity, Names))
    ).

index_rule(Program, Guard, Number, Rule) :-
    rule_group(Guard, Rule, Group),
    term_variables(Rule, Variables),
    clause_head_literals(Rule, Head, Literals),
    clause_head_literals(Indexed, '$rule'(Group, Number, Head, Variables), Literals),
    add_clause(Program, Indexed).

% '$first'/4 answers as '$rule'/4 does, and skips at once the rules that begin alike.
nest_rules(Program) :-
    dynamic(Program:'$first'/4),
    findall(Group-('$first'(Group, Number, Head, Variables) :- Body),
            clause(Program:'$rule'(Group, Number, Head, Variables), Body),
            Pairs),
    group_pairs_by_key(Pairs, Runs),
    forall(( member(Group-Clauses, Runs),
             Clauses = [('$first'(_, _, Stated, _) :- _)|_],
             functor(Stated, Name, Arity),
             functor(Head, Name, Arity),
             arg(1, Head, Item),
             nested_clauses('$first'(Group, _, Head, _), [Item], Clauses, Nested),
             member(Clause, Nested)
           ),
           add_clause(Program, Clause)).

anlam_complain:problem(not_a_model) -->
    ['this is not an Anlam model: it does not start with anlam_model(Version, Application)'].
anlam_complain:problem(model_version(Found, Known)) -->
    ['this model has format ~q, but this Anlam reads format ~q'-[Found, Known]].
anlam_complain:problem(model_application(Found, Wanted)) -->
    ['this is a model for ~q, not for ~q'-[Found, Wanted]].
anlam_complain:problem(model_cut_short) -->
    ['this model is incomplete: its last term is not end_of_model'].
anlam_complain:problem(after_model) -->
    ['nothing may follow end_of_model; a new rule goes among the others, above its default'].
anlam_complain:problem(model_needs(File)) -->
    ['this model was trained with ~w, which it could not carry; pass that file with --background'-[File]].
anlam_complain:problem(not_model_clause(Term)) -->
    (   { subsumes_term((:- _), Term) ; subsumes_term((?- _), Term) }
    ->  ['a model is data, so it may not hold a directive: ']
    ;   ['a model holds only plain facts and rules, not ']
    ),
    shown(Term).
anlam_complain:problem(model_row(Row)) -->
    ['a row of a model\'s table holds only names and whole numbers, unlike '], shown(Row).
anlam_complain:problem(undefined(Name/Arity, Names)) -->
    ['~q is not defined'-[Name/Arity]], suggestion(Name, Names).
