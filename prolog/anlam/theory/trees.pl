:- module(anlam_trees,
          [ trees_text/2,               % +Theory, -Text
            tree_lines/2,               % +Tree, -Lines
            worded_tree/3               % +Tree, -Question, -Root
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(text).

/** <module> A decision tree in words

A theory that was learned as trees keeps them, to be shown beside its rules:

    tree(Head, Root)

Root is `leaf(Answer, Right, Wrong)` or `node(Branches, Otherwise)`, where each
branch is `Goals-Subtree`. Answer is `[yes]`, `[no]`, or the constants of a class.
Goals may use the variables of the branches above them.
*/

%!  trees_text(+Theory, -Text:string) is det.
%
%   Text has the lines of each of Theory's trees, and is empty if it has none.

trees_text(Theory, Text) :-
    maplist(tree_lines, Theory.get(trees, []), Lists),
    append(Lists, Lines),
    atomic_list_concat(Lines, '\n', Atom),
    atom_string(Atom, Text).

%!  tree_lines(+Tree, -Lines:list(string)) is det.
%
%   Lines have the tree's question, and then a branch each. Among the lines of
%   one depth the first that holds is taken, so a test that follows "otherwise"
%   needs no more indentation.

tree_lines(Tree, [Question|Lines]) :-
    worded_tree(Tree, Question, Root),
    (   Root = leaf(_)
    ->  phrase(branch_lines("", always-Root), Lines)
    ;   phrase(lines(Root, ""), Lines)
    ).

lines(none, _) --> [].
lines(leaf(Text), Indent) -->
    branch_lines(Indent, otherwise-leaf(Text)).
lines(node(Branches, Otherwise), Indent) -->
    foldl(branch_lines(Indent), Branches),
    lines(Otherwise, Indent).

branch_lines(Indent, Test-Tree) -->
    (   { Tree = leaf(Text) }
    ->  { format(string(Line), '~w~w: ~w', [Indent, Test, Text]) },
        [Line]
    ;   { format(string(Line), '~w~w:', [Indent, Test]),
          string_concat(Indent, "|   ", Deeper)
        },
        [Line],
        lines(Tree, Deeper)
    ).

%!  worded_tree(+Tree, -Question:string, -Root) is det.
%
%   Root has a text for each list of goals, and `leaf(Text)` for each leaf, with
%   its examples and, after a stroke, how many of them it gets wrong. Where a
%   node's branches took all its examples, its Otherwise is `none`.

worded_tree(Tree, Question, Root) :-
    copy_term(Tree, tree(Head, Root0)),
    term_singletons(Head-Root0, Singletons),
    maplist(unnamed, Singletons, Unnamed),
    named(Head, [], Own),
    literal_text(Own, Head, Text),
    format(string(Question), '~w?', [Text]),
    worded(Own, Unnamed, Root0, Root).

unnamed(Variable, '_' = Variable).

worded(Names, Unnamed, Tree, Worded) :-
    (   Tree = leaf(Answer, Right, Wrong)
    ->  maplist(literal_text([]), Answer, Texts),
        atomic_list_concat(Texts, ', ', Label),
        Size is Right + Wrong,
        (   Wrong =:= 0
        ->  format(string(Text), '~w (~d)', [Label, Size])
        ;   format(string(Text), '~w (~d/~d)', [Label, Size, Wrong])
        ),
        Worded = leaf(Text)
    ;   Tree = node(Branches0, Otherwise0),
        maplist(worded_branch(Names, Unnamed), Branches0, Branches),
        (   Otherwise0 = leaf(_, 0, 0)
        ->  Otherwise = none
        ;   worded(Names, Unnamed, Otherwise0, Otherwise)
        ),
        Worded = node(Branches, Otherwise)
    ).

worded_branch(Names0, Unnamed, Goals-Tree0, Test-Tree) :-
    term_variables(Goals, Variables),
    partition(has_name(Unnamed), Variables, Single, Shared),
    named(Shared, Names0, Names),
    maplist(unnamed, Single, Blanks),
    append(Names, Blanks, All),
    maplist(literal_text(All), Goals, Texts),
    atomic_list_concat(Texts, ', ', Test),
    worded(Names, Unnamed, Tree0, Tree).

named(Term, Names0, Names) :-
    term_variables(Term, Variables),
    foldl(with_name, Variables, Names0, Names).

with_name(Variable, Names0, Names) :-
    (   has_name(Names0, Variable)
    ->  Names = Names0
    ;   length(Names0, Count),
        format(atom(Name), '~W', ['$VAR'(Count), [numbervars(true)]]),
        Names = [Name = Variable|Names0]
    ).

has_name(Names, Variable) :-
    member(_ = Other, Names),
    Other == Variable,
    !.
