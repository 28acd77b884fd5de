:- module(anlam_print,
          [ print_theory/1,             % +Theory
            theory_text/2,              % +Theory, -Text
            clause_text/2,              % +Clause, -Text
            clause_text/3,              % +Clause, +Names, -Text
            clause_line/2,              % +Clause, -Line
            one_line/2,                 % +Text, -Line
            summary_text/2,             % +Theory, -Text
            ordered_mark/1              % -Line
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../logic/clause').
:- use_module('../task/complain').
:- use_module(apply).

/** <module> Theories as text that both a person and Prolog can read
*/

%!  print_theory(+Theory) is det.
%
%   Print Theory, and how well it fits its examples.

print_theory(Theory) :-
    theory_text(Theory, Text),
    summary_text(Theory, Summary),
    write(Text),
    (   Summary == ""
    ->  true
    ;   split_string(Summary, "\n", "", Lines),
        nl,
        forall(member(Line, Lines), format('% ~w~n', [Line]))
    ).

%!  theory_text(+Theory, -Text:string) is det.
%
%   Text is a Prolog file that defines Theory.

theory_text(Theory, Text) :-
    maplist(rule_text, Theory.rules, Rules),
    findall(Line, preamble(Theory, Rules, Line), Lines),
    (   Lines == []
    ->  Blocks = Rules
    ;   atomic_list_concat(Lines, Preamble),
        Blocks = [Preamble|Rules]
    ),
    atomic_list_concat(Blocks, '\n', Atom),
    atom_string(Atom, Text).

preamble(_, Rules, ":- encoding(utf8).\n") :-
    once(( member(Rule, Rules), string_codes(Rule, Codes), member(Code, Codes), Code > 127 )).
preamble(Theory, _, Line) :-
    Theory.ordered == true,
    ordered_mark(Mark),
    string_concat(Mark, "\n", Line).
preamble(Theory, _, Line) :-
    member(Indicator, Theory.tabled),
    format(string(Line), ':- table ~q.~n', [Indicator]).

%!  ordered_mark(-Line:string) is det.
%
%   Line is the comment by which a file says that its rules are ordered.

ordered_mark("% Ordered rules: the first answer wins.").

rule_text(rule(Clause, Right, Wrong), Text) :-
    clause_text(Clause, Own),
    (   integer(Right)
    ->  Total is Right + Wrong,
        format(string(Text), '% right on ~d of ~d~n~w~n', [Right, Total, Own])
    ;   string_concat(Own, "\n", Text)
    ).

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

%!  summary_text(+Theory, -Text:string) is det.
%
%   Text tells how a theory that has just been learned fits its examples, which
%   ones it gets wrong, and what held the search back. Otherwise it is empty.

summary_text(Theory, Text) :-
    findall(Line, ( remark(Theory, Remark), message_text(error(anlam(Remark), nowhere), Line) ), Lines),
    atomic_list_concat(Lines, '\n', Atom),
    atom_string(Atom, Text).

remark(Theory, Remark) :-
    get_dict(score, Theory, Score),
    (   theory_size(Theory, Clauses, Literals),
        Remark = fit(Clauses-Literals, Score)
    ;   Score.missed = [_|_],
        Remark = missed(Score.missed)
    ;   Score.wrong = [_|_],
        Remark = wrongly_covered(Score.wrong)
    ;   Theory.reasons = [_|_],
        Score.fn + Score.fp > 0,
        Remark = reasons(Theory.reasons)
    ;   Theory.bounds = [_|_],
        Score.fn + Score.fp > 0,
        Remark = bounds_met(Theory.bounds)
    ;   Theory.stopped == no,
        member(Aim-Proved, Theory.get(verdicts, [])),
        theory_size(Theory, Literals),
        Length is Literals + Score.fn + Score.fp,
        Remark = verdict(Aim, Proved, Length)
    ;   Theory.stopped \== no,
        Remark = stopped(Theory.stopped)
    ).

anlam_complain:problem(fit(Clauses-Literals, Score)) -->
    { score{tp: TP, fn: FN, fp: FP, tn: TN} :< Score,
      P is TP + FN,
      N is FP + TN
    },
    counted(Clauses, clause), [', '], counted(Literals, literal),
    ['; covers ~D of '-[TP]], counted(P, positive),
    (   { N > 0 }
    ->  [' and ~D of '-[FP]], counted(N, negative)
    ;   []
    ).
anlam_complain:problem(missed(Examples)) -->
    ['not covered, though positive: '], some_shown(Examples).
anlam_complain:problem(wrongly_covered(Examples)) -->
    ['covered, though negative: '], some_shown(Examples).
anlam_complain:problem(bounds_met([Name-Value|Others])) -->
    { Higher is Value + max(1, Value // 2) },
    ['the search met ~w ~w'-[Name, Value]],
    foldl(other_bound, Others),
    ['; raise it with --set ~w=~w or :- set(~w, ~w).'-[Name, Higher, Name, Higher]].
anlam_complain:problem(reasons(Reasons)) -->
    { findall(Indicator, member(not_determinate(Indicator), Reasons), Indicators) },
    (   { Indicators == [] }
    ->  ['mis believes every example, and some positive has no clause within reach that spares all the negatives']
    ;   ['golem keeps to determinate literals, and these can have several answers: '], some_shown(Indicators)
    ).
anlam_complain:problem(verdict(fit, true, _)) -->
    ['proved: no smaller program within the bias fits the examples'].
anlam_complain:problem(verdict(description, true, Length)) -->
    ['proved: no program within the bias has a shorter description than these ~D literals and mistakes'-[Length]].
anlam_complain:problem(verdict(no_fit, true, _)) -->
    ['proved: no program within the bias fits the examples; a higher max_vars may allow one'].
anlam_complain:problem(verdict(Aim, false, _)) -->
    { memberchk(Aim-What, [fit-'a smaller fit', description-'a shorter description', no_fit-'a fit']) },
    ['not proved best: the search for ~w ran out of patience; a higher --set patience=N looks further'-[What]].
anlam_complain:problem(stopped(time_limit)) -->
    ['the time limit ended the search; this is the best theory so far'].
anlam_complain:problem(stopped(interrupt)) -->
    ['the search was interrupted; this is the best theory so far'].

other_bound(Name-Value) -->
    [' (and ~w ~w)'-[Name, Value]].

:- multifile user:portray/1.

user:portray(Theory) :-
    is_dict(Theory, Tag),
    Tag == theory,
    get_dict(rules, Theory, _),
    theory_size(Theory, Clauses, Literals),
    format('<theory: ~D clauses, ~D literals>', [Clauses, Literals]).
