:- module(anlam_text,
          [ clause_text/2,              % +Clause, -Text
            clause_text/3,              % +Clause, +Names, -Text
            clause_line/2,              % +Clause, -Line
            one_line/2,                 % +Text, -Line
            literal_text/3              % +Names, +Literal, -Text
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../logic/clause').

/** <module> A clause as text, laid out as one would write it
*/

%!  clause_text(+Clause, -Text:string) is det.
%!  clause_text(+Clause, +Names, -Text:string) is det.
%
%   Text ends in a full stop, and takes one line if that is short enough. Names
%   has `Name = Variable` for any variables that should not be A, B, C and so on.

clause_text(Clause, Text) :-
    clause_text(Clause, [], Text).

clause_text(Clause, Given, Text) :-
    variable_names(Clause, Given, Names),
    clause_head_literals(Clause, Head, Literals),
    maplist(literal_text(Names), [Head|Literals], [First|Rest]),
    (   Rest == []
    ->  Open = First
    ;   atomic_list_concat(Rest, ', ', Body),
        atomic_list_concat([First, ' :- ', Body], Open),
        atom_length(Open, Width),
        Width < 80
    ->  true
    ;   atomic_list_concat(Rest, ',\n    ', Body),
        atomic_list_concat([First, ' :-\n    ', Body], Open)
    ),
    (   sub_atom(Open, _, 1, 0, Last), char_type(Last, prolog_symbol)
    ->  string_concat(Open, " .", Text)
    ;   string_concat(Open, ".", Text)
    ).

%!  clause_line(+Clause, -Line:atom) is det.
%
%   As clause_text/2, on one line however long.

clause_line(Clause, Line) :-
    clause_text(Clause, Text),
    one_line(Text, Line).

%!  one_line(+Text, -Line:atom) is det.

one_line(Text, Line) :-
    split_string(Text, "\n", " ", Parts),
    atomic_list_concat(Parts, ' ', Line).

variable_names(Clause, Given, Names) :-
    term_variables(Clause, Variables),
    term_singletons(Clause, Singletons),
    foldl(variable_name(Singletons, Given), Variables, Names, 0, _).

variable_name(Singletons, Given, Variable, Name = Variable, Number0, Number) :-
    (   member(Single, Singletons), Single == Variable
    ->  Name = '_', Number = Number0
    ;   member(Name = Other, Given), Other == Variable
    ->  Number = Number0
    ;   between(Number0, inf, Free),
        format(atom(Name), '~W', ['$VAR'(Free), [numbervars(true)]]),
        \+ memberchk(Name = _, Given)
    ->  Number is Free + 1
    ).

%!  literal_text(+Names, +Literal, -Text:atom) is det.
%
%   Names has `Name = Variable` for the variables of Literal.

literal_text(Names, Literal, Text) :-
    (   nonvar(Literal), Literal = (\+ Body)
    ->  literals_body(Literals, Body),
        maplist(literal_text(Names), Literals, Texts),
        atomic_list_concat(Texts, ', ', Inner),
        (   Texts = [_]
        ->  atomic_list_concat(['\\+ ', Inner], Text)
        ;   atomic_list_concat(['\\+ (', Inner, ')'], Text)
        )
    ;   Options = [quoted(true), spacing(next_argument), variable_names(Names)],
        (   compound(Literal),
            compound_name_arguments(Literal, Name, [Left, Right]),
            current_op(700, xfx, system:Name)
        ->  format(atom(Text), '~W ~q ~W', [Left, [priority(699)|Options], Name, Right, [priority(699)|Options]])
        ;   format(atom(Text), '~W', [Literal, [priority(899)|Options]])
        )
    ).
