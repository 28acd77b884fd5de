:- module(anlam_model_rule,
          [ guarded_rule/4,             % +Guard, +Group, +Clause, -Rule
            rule_group/3,               % +Guard, +Rule, -Group
            rule_variables/2,           % +Rule, -Names
            rule_text/2                 % +Rule, -Text
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../logic/clause').
:- use_module('../theory/print').

/** <module> A model's rule, as its reader sees it

Rules are learned a group at a time, and stand in one list. A first literal,
the guard, keeps each to its group:

    sense(T, 'al.09') :- lemma(T, al), dependent(T, D), lemma(D, yer).
*/

%!  guarded_rule(+Guard:atom, +Group, +Clause, -Rule) is det.
%
%   Where there is only one group, Guard may be '', for none.

guarded_rule('', _, Rule, Rule) :-
    !.
guarded_rule(Guard, Group, Clause, Rule) :-
    clause_head_literals(Clause, Head, Literals),
    arg(1, Head, Target),
    Test =.. [Guard, Target, Group],
    clause_head_literals(Rule, Head, [Test|Literals]).

%!  rule_group(+Guard:atom, +Rule, -Group) is det.
%
%   Rule can only hold in Group, which stays unbound if Rule has no guard.

rule_group(Guard, Rule, Group) :-
    (   clause_head_literals(Rule, Head, [Test|_]),
        compound(Test),
        Test =.. [Guard, Tested, Name],
        arg(1, Head, Target),
        Tested == Target,
        atom(Name)
    ->  Group = Name
    ;   true
    ).

%!  rule_variables(+Rule, -Names:list) is det.
%
%   Names has `Name=Variable` for each variable that occurs more than once.
%   The target is T; the others take the initial of the predicate that
%   brings them in.

rule_variables(Rule, Names) :-
    term_singletons(Rule, Singletons),
    term_variables(Rule, All),
    exclude(among(Singletons), All, Variables),
    foldl(add_name(Rule), Variables, [], Reversed),
    reverse(Reversed, Names).

among(Variables, Variable) :-
    member(Other, Variables),
    Other == Variable,
    !.

add_name(Rule, Variable, Names, [Name=Variable|Names]) :-
    clause_head_literals(Rule, Head, Literals),
    initial([Head|Literals], Variable, Initial),
    (   Name = Initial
    ;   between(2, inf, Number),
        atom_concat(Initial, Number, Name)
    ),
    \+ memberchk(Name=_, Names),
    !.

initial([Head|Literals], Variable, Initial) :-
    (   arg(1, Head, Target),
        Target == Variable
    ->  Initial = 'T'
    ;   bringer([Head|Literals], Variable, Goal),
        functor(Goal, Name, _),
        sub_atom(Name, 0, 1, _, Letter),
        Letter @>= a, Letter @=< z
    ->  upcase_atom(Letter, Initial)
    ;   Initial = 'X'
    ).

bringer(Literals, Variable, Goal) :-
    member(Literal, Literals),
    term_variables(Literal, Variables),
    among(Variables, Variable),
    !,
    (   nonvar(Literal), Literal = (\+ Body)
    ->  literals_body(Inner, Body),
        bringer(Inner, Variable, Goal)
    ;   callable(Literal),
        Goal = Literal
    ).

%!  rule_text(+Rule, -Text:string) is det.
%
%   Text is Rule on one line, or with a literal to a line where it is long.

rule_text(Rule, Text) :-
    rule_variables(Rule, Names),
    clause_text(Rule, Names, Lines),
    one_line(Lines, Line),
    (   atom_length(Line, Length), Length =< 100
    ->  atom_string(Line, Text)
    ;   Text = Lines
    ).
