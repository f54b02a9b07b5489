Field: The error is about `{path}`.

Backslash: Inside double quotes a backslash starts an escape. Write `\\` for a backslash, or use single quotes.
ColonInValue: A colon followed by a space starts a new field. If it is part of the value, put the whole value in quotes.
ControlCharacter: There is an invisible control character here. Delete it, or save the file as UTF-8.
CurlyQuotes: YAML takes curly quotes as part of the text. Use straight ones, `"` or `'`.
DuplicateKey: '`{key}` is given twice here, and only the last one counts. Two objects in one file need a line of `---` between them.'
FullWidth: '`{found}` is a full-width character, which YAML takes as plain text. Type `{wanted}` with the input method off.'
FullWidthSpace: This is a full-width space, which YAML takes as part of a word. Replace it with ordinary spaces.
Indentation: The indentation of this line, or of the one above it, is off. Fields of one object start in the same column, and those of a list item start below the first letter after its `- `.
Json: This is not valid JSON. Check the quotes, commas and brackets just before here.
MissingColon: If `{key}` is a field, it needs a colon and a space after it.
MissingSpace: Put a space after `{after}`. Without one, YAML reads on as if it were all one word.
NoBreakSpace: This looks like a space but is a no-break space, as copied from a web page. Replace it with an ordinary one.
NotUtf8: Some characters here could not be read, because the file is in another encoding, such as GBK. Save it as UTF-8.
NotYaml: This line looks as if it came from the terminal or the page around the manifest. Delete it.
QuoteInQuotes: The quoted text ends before here. To have a quote inside it, put the other kind of quote around it.
Separator: The line between two documents holds exactly `---` and nothing else.
SlashComment: '`//` does not start a comment. In YAML `#` does, and JSON has no comments.'
SpecialCharacter: '`{character}` has a meaning of its own here. Put the value in quotes.'
Syntax: YAML cannot be read from here on. Check this line and the one above it.
Tab: This line is indented with a tab. YAML allows only spaces.
Template: This looks like a blank in a template, such as a Helm chart's. kubectl does not fill it in, so write the value itself.
TooDeep: The simulator reads at most {levels} levels of nesting.
TooLarge: The simulator reads files of at most {mebibytes} MiB.
TooManyAliases: The aliases in this file expand to more than the simulator reads.
UnclosedBracket: The bracket that opens here is not closed, or a comma is missing between its items.
UnclosedQuote: The quote that opens here is not closed.

BelongsHigher: '`{field}` belongs further out, at the same level as `{beside}`.'
BelongsLower: '`{field}` belongs further in, under `{under}`.'
KindSpelling: The kind is written `{kind}`, with exactly these letters and capitals.
Misspelt: There is no field `{field}` here. Did you mean `{nearest}`?
NeedlessDash: '`{field}` has a list where `name: value` lines belong. Remove the extra `-`.'
NeedlessQuotes: Quotes make this a string. Write `{value}` without them.
NotAnObject: This document is not an object. A manifest starts with `apiVersion` and `kind`, each followed by a colon and a space.
NotBase64: This value must be in base64. To give a Secret plain text, put it under `stringData`.
NotQuantity: A quantity is a number with an optional unit and no space, such as `2`, `500m`, `128Mi` or `1G`.
RemovedVersion: Kubernetes {release} stopped serving {kind} in `{removed}`. Use `{current}`.
SizeUnit: Kubernetes does not know the unit in `{found}`. Did you mean `{meant}`?
UnknownField: '{owner} has no field `{field}`. `kubectl explain` lists the fields that exist.'
UnquotedBoolean: Without quotes, YAML reads `yes`, `no`, `on`, `off`, `y`, `n`, `true` and `false` as booleans. A string is wanted here, so put the value in quotes.
UnquotedNumber: Without quotes, YAML reads this as a number. A string is wanted here, so put the value in quotes.
WantsBoolean: '`{field}` takes `true` or `false`.'
WantsInteger: '`{field}` takes a whole number, within the range of its type and without a unit.'
WantsList: '`{field}` takes a list. Start each item with `- `.'
WantsMap: '`{field}` has a bare value where `name: value` belongs.'
WantsText: '`{field}` has a list where one string belongs.'
WithoutEffect: '`{path}` is stored, but has no effect in this simulator. On a real cluster it would.'
WrongVersion: The `apiVersion` of {kind} is `{current}`.

PatchIsList: A patch that is a list of operations needs `--type=json`.
PatchStep: Operation {step} of the patch, `{action}`, could not be done. Compare its path with `kubectl get -o json`.

PastedPrompt: The `{prompt}` at the start is the prompt of the terminal that this was copied from. Leave it out.
Lookalike: '`{word}` has `{found}` in it, which only looks like `{wanted}`. Web pages and input methods swap them in: type it again.'
NotSimulated: A real cluster takes a {kind}, but this one does not simulate it. The other objects in the file still count.
