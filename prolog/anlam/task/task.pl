:- module(anlam_task,
          [ load_task/2,                % +Path, -Task
            load_task/3,                % +Path, -Task, +Options
            sources_task/3,             % +Sources, +Options, -Task
            statements_task/4,          % +Name, +Program, +Statements, -Task
            test_task/2,                % +Task, -Tests
            must_be_task/1,             % @Term
            unload_task/1,              % +Task
            folder_examples/3,          % +Task, +Folder, -Examples
            task_with_options/3,        % +Task0, +Options, -Task
            task_settings/3             % +Task, +Options, -Settings
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module(aleph_names).
:- use_module(complain).
:- use_module(consult).
:- use_module(foil_task).
:- use_module(locate).
:- use_module(modes).
:- use_module(popper_task).
:- use_module(program).
:- use_module(rename).
:- use_module(settings).
:- use_module(source).

/** <module> A learning task

A task is a dict:

    | name           | what messages call it                      |
    | files          | the files that it was read from            |
    | program        | the module that holds its background       |
    | heads, bodies  | its modes                                  |
    | determinations | Target-Predicate pairs                     |
    | positives, negatives | its examples                         |
    | tests          | Positives-Negatives, held out by a FOIL file |
    | settings       | the Name-Value pairs that it states        |
    | directives     | the background's own directives            |
*/

%!  load_task(+Path, -Task) is det.
%!  load_task(+Path, -Task, +Options) is det.
%
%   Path is the stem of `x.b`, `x.f` and `x.n`, one of those files, a single
%   `.pl` file, a FOIL `.d` file, a folder that holds one task, or a Popper folder
%   or one of its three files. The one option is encoding(Encoding).

load_task(Path, Task) :-
    load_task(Path, Task, []).

load_task(Path0, Task, Options) :-
    atom_string(Path, Path0),
    path_sources(Path, Sources),
    sources_task(Sources, [name(Path)|Options], Task).

%!  sources_task(+Sources, +Options, -Task) is det.
%
%   Each of Sources is background(Source), positive(Source), negative(Source)
%   or foil(Source), where Source is `file(Path)` or `text(Name, String)`, or
%   popper(Paths) with the paths of `bias.pl`, `bk.pl` and `exs.pl`.
%   Options are name(Name) and encoding(Encoding).

sources_task(Sources, Options, Task) :-
    option(name(Name), Options, task),
    option(encoding(Encoding), Options, utf8),
    new_program(Program),
    catch(( foldl(source_statements(Program, Encoding), Sources, Read, []),
            finish_renaming(Program, Read, Statements),
            statements_task(Name, Program, Statements, Task)
          ),
          Error,
          ( discard_program(Program), throw(Error) )).

source_statements(Program, Encoding, background(Source), Statements, Tail) :-
    !,
    consult_source(Source, Program, Encoding, Found),
    append(Found, Tail, Statements).
source_statements(Program, Encoding, foil(Source), [read(Source)-nowhere|Statements], Tail) :-
    !,
    foil_statements(Source, Program, Encoding, Found),
    append(Found, Tail, Statements).
source_statements(Program, Encoding, popper(Files), Statements, Tail) :-
    !,
    popper_statements(Files, Program, Encoding, Found),
    append(Found, Tail, Statements).
source_statements(Program, Encoding, Examples, [read(Source)-nowhere|Statements], Tail) :-
    Examples =.. [Sign, Source],
    foldl_source(example_statement(Sign), Source, Program, Encoding, Statements, Tail).

example_statement(Sign, Term, Where) -->
    (   { subsumes_term((:- encoding(_)), Term) }
    ->  []
    ;   { Statement =.. [Sign, Term] },
        [Statement-Where]
    ).

%!  statements_task(+Name, +Program, +Statements, -Task) is det.
%
%   Task is what Statements, as consult_source/4 gives them, say of Program.

statements_task(Name, Program, All, Task) :-
    split_examples(All, Positives, Negatives, Statements),
    findall(Mode, stated_mode(Statements, Positives, modeh, Mode), Declared),
    findall(Mode, stated_mode(Statements, Positives, modeb, Mode), Bodies),
    maplist(classes_for_outputs(Bodies), Declared, Heads),
    findall(T-P, member(determination(T, P)-_, Statements), Determinations),
    findall(E, member(test_positive(E)-_, Statements), TestPositives),
    findall(E, member(test_negative(E)-_, Statements), TestNegatives),
    warn_of_unsupported(Name, Statements),
    findall(Setting, stated_setting(Statements, Setting), FirstToLast),
    reverse(FirstToLast, Settings),
    findall(Goal, member(directive(Goal)-_, Statements), Directives),
    findall(File, member(read(file(File))-_, Statements), Files),
    Task = task{name: Name, files: Files, program: Program, heads: Heads, bodies: Bodies,
                determinations: Determinations, positives: Positives,
                negatives: Negatives, tests: TestPositives-TestNegatives,
                settings: Settings, directives: Directives}.

stated_mode(Statements, Positives, Kind, Mode) :-
    Statement =.. [Kind, Recall, Schema],
    member(Stated-Where, Statements),
    (   Stated = Statement
    ->  true
    ;   Stated = mode(Recall, Schema),
        (   Kind == modeh
        ->  callable(Schema),
            is_target(Positives, Schema)
        ;   \+ ( callable(Schema), is_target(Positives, Schema), \+ recursion_allowed(Statements, Schema) )
        )
    ),
    declared_mode(Recall, Schema, Where, Mode).

% Aleph's plain mode/2 serves for head and body alike.
is_target(Positives, Schema) :-
    functor(Schema, Name, Arity),
    functor(Example, Name, Arity),
    memberchk(Example, Positives).

recursion_allowed(Statements, Schema) :-
    functor(Schema, Name, Arity),
    memberchk(determination(Name/Arity, Name/Arity)-_, Statements).

% Nearly all statements are examples, so they are passed over once, and never copied.
split_examples([], [], [], []).
split_examples([Statement-Where|Statements], Positives0, Negatives0, Others0) :-
    (   Statement = positive(Example)
    ->  must_be_example(Example, Where),
        Positives0 = [Example|Positives],
        split_examples(Statements, Positives, Negatives0, Others0)
    ;   Statement = negative(Example)
    ->  must_be_example(Example, Where),
        Negatives0 = [Example|Negatives],
        split_examples(Statements, Positives0, Negatives, Others0)
    ;   Others0 = [Statement-Where|Others],
        split_examples(Statements, Positives0, Negatives0, Others)
    ).

must_be_example(Example, Where) :-
    (   callable(Example), ground(Example), \+ Example = (_ :- _), \+ Example = (:- _)
    ->  true
    ;   refuse(Where, not_an_example(Example))
    ).

stated_setting(Statements, Setting) :-
    member(set(Name, Value)-Where, Statements),
    \+ aleph_only_setting(Name, Value),
    located(Where, checked_setting(Name, Value, Setting)).

warn_of_unsupported(Task, Statements) :-
    findall(What,
            ( member(Statement-_, Statements),
              (   Statement = unsupported(What)
              ;   Statement = set(Name, Value),
                  aleph_only_setting(Name, Value),
                  ( Name == evalfn -> What = (Name = Value) ; What = Name )
              )
            ),
            All),
    list_to_set(All, Unsupported),
    (   Unsupported == []
    ->  true
    ;   warn(file(Task), aleph_only(Unsupported))
    ).

%!  folder_examples(+Task, +Folder, -Examples) is det.
%
%   Examples has `Positives-Negatives` for each `.f` file in Folder and its
%   `.n` file, in the order of their names. There must be at least two.

folder_examples(Task, Folder, Examples) :-
    (   exists_directory(Folder),
        directory_files(Folder, Names),
        findall(Length-Stem,
                ( member(Name, Names), file_name_extension(Stem, f, Name), atom_length(Stem, Length) ),
                Unsorted),
        msort(Unsorted, Stems),
        Stems = [_, _|_]
    ->  maplist(stem_examples(Task.program, Folder), Stems, Examples)
    ;   refuse(file(Folder), no_folds)
    ).

stem_examples(Program, Folder, _-Name, Positives-Negatives) :-
    atomic_list_concat([Folder, Name], /, Stem),
    stem_sources(Stem, [_|Sources]),
    foldl(source_statements(Program, utf8), Sources, Statements, []),
    split_examples(Statements, Positives, Negatives, _).

%!  test_task(+Task, -Tests) is det.
%
%   Tests is Task with its test cases as its examples, if it has any.

test_task(Task, Tests) :-
    (   Task.tests == []-[]
    ->  Tests = Task
    ;   Task.tests = Positives-Negatives,
        Tests = Task.put(_{positives: Positives, negatives: Negatives})
    ).

%!  must_be_task(@Term) is det.
%
%   @error anlam(not_a_task(Term)) unless Term is a task that is still loaded.

must_be_task(Term) :-
    (   is_dict(Term, Tag), Tag == task,
        current_module(Term.program)
    ->  true
    ;   refuse(not_a_task(Term))
    ).

%!  unload_task(+Task) is det.
%
%   Free the memory of Task's background. Task cannot be used afterwards.

unload_task(Task) :-
    discard_program(Task.program).

%!  task_settings(+Task, +Options, -Settings:dict) is det.
%
%   Options override what Task states, which overrides the defaults.

task_settings(Task0, Options, Settings) :-
    task_with_options(Task0, Options, Task),
    settings_in_force(Task.settings, Settings).

%!  task_with_options(+Task0, +Options, -Task) is det.
%
%   Task is Task0, as if it stated the settings Options last.

task_with_options(Task0, Options, Task) :-
    checked_options(Options, Given),
    append(Given, Task0.settings, Stated),
    Task = Task0.put(settings, Stated).

:- multifile user:portray/1.

user:portray(Task) :-
    is_dict(Task, Tag),
    Tag == task,
    task{name: Name, positives: Positives, negatives: Negatives} :< Task,
    length(Positives, P),
    length(Negatives, N),
    format('<task ~w: ~D positive, ~D negative>', [Name, P, N]).

anlam_complain:problem(not_an_example(Term)) -->
    ['an example is a fact without variables, not '], shown(Term).
anlam_complain:problem(not_a_task(Term)) -->
    (   { is_dict(Term, task) }
    ->  ['this task has been unloaded']
    ;   ['expected a task from load_task/2, not '], shown(Term)
    ).
anlam_complain:problem(no_folds) -->
    ['expected a folder with a .f and a .n file for each of two or more folds'].
