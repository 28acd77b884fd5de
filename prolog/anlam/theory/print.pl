:- module(anlam_print,
          [ print_theory/1,             % +Theory
            theory_text/2,              % +Theory, -Text
            summary_text/2,             % +Theory, -Text
            ordered_mark/1              % -Line
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../task/complain').
:- use_module(apply).
:- use_module(trees).
:- reexport(text, except([literal_text/3])).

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
%   Text is a Prolog file that defines Theory. Its trees, if it has any, are
%   comments above the rules.

theory_text(Theory, Text) :-
    maplist(tree_text, Theory.get(trees, []), Trees),
    maplist(rule_text, Theory.rules, Clauses),
    append(Trees, Clauses, Rules),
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

tree_text(Tree, Text) :-
    tree_lines(Tree, Lines),
    with_output_to(string(Text), forall(member(Line, Lines), format('% ~w~n', [Line]))).

rule_text(rule(Clause, Right, Wrong), Text) :-
    clause_text(Clause, Own),
    (   integer(Right)
    ->  Total is Right + Wrong,
        format(string(Text), '% right on ~d of ~d~n~w~n', [Right, Total, Own])
    ;   string_concat(Own, "\n", Text)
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
        Aim \== no_fit,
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
anlam_complain:problem(reasons([Reason|Others])) -->
    (   { findall(Indicator, member(not_determinate(Indicator), [Reason|Others]), [First|Later]) }
    ->  ['golem keeps to determinate literals, and these can have several answers: '], some_shown([First|Later])
    ;   anlam_complain:problem(reason(Reason))
    ).
anlam_complain:problem(reason(no_recursion)) -->
    ['a tree has no recursive tests, so the recursive modes were not used; try foil or optimal'].
anlam_complain:problem(reason(believes_every_example)) -->
    ['mis believes every example, and some positive has no clause within reach that spares all the negatives'].
anlam_complain:problem(verdict(fit, true, _)) -->
    ['proved: no smaller program within the bias fits the examples'].
anlam_complain:problem(verdict(description, true, Length)) -->
    ['proved: no program within the bias has a shorter description than these ~D literals and mistakes'-[Length]].
anlam_complain:problem(verdict(Aim, false, _)) -->
    { memberchk(Aim-What, [fit-'a smaller fit', description-'a shorter description']) },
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
