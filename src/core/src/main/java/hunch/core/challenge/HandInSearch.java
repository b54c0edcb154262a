package hunch.core.challenge;

import hunch.core.input.Unicode;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Searches one text for hand-in lines: first with brackets, then without, then for what is left of damaged ones. */
final class HandInSearch {
    private static final Pattern QUOTING = Pattern.compile("(?m)^[>|\\h]++");
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}&&[^\u200c\u200d]]");
    private static final Pattern FULL_WIDTH =
            Pattern.compile("[\uff08\uff09\uff10-\uff19\uff21-\uff3b\uff3d\uff41-\uff5a]+");
    private static final Pattern CLOSER = Pattern.compile("[\\])]");
    private static final Pattern OPENER = Pattern.compile("(?i)(?:hunch\\s*+)?[\\[(]");
    private static final String RUN = "\\p{Alnum}*+(?:\\s?-\\s{0,2}\\p{Alnum}++)*+";
    private static final String CHARACTER = "[" + CodeText.ALPHABET + "]";
    private static final String MORE_GROUPS =
            "(?:[ -]" + CHARACTER + "{5,6}+(?!\\p{Alnum}))++(?:[ -]" + CHARACTER + "{2,4}+(?!\\p{Alnum}))?";
    private static final Pattern REMAINS =
            Pattern.compile("(?i)hunch\\s*+\\[(?:[^\\[\\]]{0,200}+]\\s*+" + RUN + "(?:" + MORE_GROUPS + ")?)?"
                    + "|(?<![\\p{Alnum}-])(?=(?:" + CHARACTER + "{5}-){2}\\p{Alnum})(?<code>" + RUN + ")");
    // A code that is too short for REMAINS, or was typed up from paper with spaces.
    private static final Pattern GROUPS = Pattern.compile("(?i)(?<![\\p{Alnum}-])" + CHARACTER + "{5}" + MORE_GROUPS);
    private static final Pattern BARE_CODE =
            Pattern.compile("(?i)(?<![\\p{Alnum}-])" + CHARACTER + "{5}(?:[ -]?" + CHARACTER + "{5})++");
    private static final Pattern BRACKETED_NAME = Pattern.compile("(?i)hunch\\s*+\\[[^\\[\\]]*+][^\\p{L}\\p{N}]*+$");
    // A spreadsheet's cell gets an apostrophe wherever it could be taken for a formula.
    private static final Pattern DEFUSED = Pattern.compile("'(?=[\\s\"]*+[=+@-])");
    // Names such as Harry and Tracy are spelled with a code's characters.
    private static final int NAME_WORDS_IN_CODE = 2;
    private static final int WORD_WITH_SPACE = 6;
    private static final int MOST_OPENERS = 8;
    // Room for the longest name, wrapped, and with its quotes doubled.
    private static final int NAME_REACH = 300;

    private final HandInMatcher matcher;
    private final String text;
    private final int[] lineEnds;
    private final StringBuilder unexplained;
    private final SortedMap<Integer, Finding> byStart = new TreeMap<>();
    private int explainedTo;

    HandInSearch(HandInMatcher matcher, String text) {
        this.matcher = matcher;
        this.text = plain(text);
        lineEnds = IntStream.range(0, this.text.length())
                .filter(index -> this.text.charAt(index) == '\n')
                .toArray();
        unexplained = new StringBuilder(this.text);
    }

    private static String plain(String text) {
        String visible = INVISIBLE.matcher(text).replaceAll("");
        String narrow = FULL_WIDTH.matcher(visible).replaceAll(wide -> Unicode.nfkc(wide.group()));
        return QUOTING.matcher(narrow.replaceAll("\\R", "\n"))
                .replaceAll("")
                .replaceAll("[\\h&&[^\\t]]", " ")
                .replaceAll("\\p{Pd}", "-");
    }

    List<Finding> findings() {
        for (Matcher closer = CLOSER.matcher(text); closer.find(); ) {
            CodeText.HAND_IN.at(text, closer.end()).ifPresent(code -> readBracketed(closer.start(), code));
        }
        for (Matcher bare = BARE_CODE.matcher(unexplained); bare.find(); ) {
            readBare(bare.start());
        }
        for (Matcher remains = REMAINS.matcher(unexplained); remains.find(); ) {
            String code = remains.group("code");
            if (code == null) {
                refuse(remains.start(), remains.end(), "", Finding.Fault.DAMAGED);
            } else if (CodeText.CHALLENGE.at(code, 0).isEmpty()) {
                refuseBare(remains.start(), remains.end(), Finding.Fault.DAMAGED);
            }
        }
        for (Matcher groups = GROUPS.matcher(unexplained); groups.find(); ) {
            if (hasLettersAndDigits(groups.group())
                    && CodeText.CHALLENGE.at(text, groups.start()).isEmpty()) {
                refuseBare(groups.start(), groups.end(), Finding.Fault.DAMAGED);
            }
        }
        return List.copyOf(byStart.values());
    }

    // "Happy party" and a telephone number have the shape of a code too.
    private static boolean hasLettersAndDigits(String groups) {
        return groups.chars().anyMatch(Character::isDigit) && groups.chars().anyMatch(Character::isLetter);
    }

    private void readBracketed(int closer, CodeText.Found code) {
        List<MatchResult> openers = openersBefore(closer);
        if (openers.isEmpty()) {
            return;
        }
        MatchResult likeliest = openers.get(0);
        if (!matcher.knowsAssignment(code.number())) {
            refuse(likeliest.start(), code.end(), "", Finding.Fault.OTHER_ASSIGNMENT);
            return;
        }
        for (MatchResult opener : openers) {
            Optional<HandIn> handIn = playedByOneOf(asWritten(text.substring(opener.end(), closer)), code);
            if (handIn.isPresent()) {
                accept(opener.start(), code.end(), handIn.get());
                return;
            }
        }
        // As in "Ada (7b) CODE", the brackets need not hold the name.
        Optional<HandIn> beside = hasTheWord(likeliest)
                ? Optional.empty()
                : playedByOneOf(namesNear(likeliest.start(), code.end()), code);
        beside.ifPresentOrElse(
                handIn -> accept(likeliest.start(), code.end(), handIn),
                () -> refuse(likeliest.start(), code.end(), "", Finding.Fault.RENAMED));
    }

    // A name may hold brackets itself, so several are tried: those after the word Hunch first, the nearest first.
    private List<MatchResult> openersBefore(int closer) {
        return OPENER.matcher(text)
                .region(Math.max(explainedTo, closer - NAME_REACH), closer)
                .results()
                .sorted(Comparator.comparing(HandInSearch::hasTheWord)
                        .thenComparingInt(MatchResult::start)
                        .reversed())
                .limit(MOST_OPENERS)
                .toList();
    }

    private static boolean hasTheWord(MatchResult opener) {
        return opener.end() - opener.start() > 1;
    }

    // In a cell of CSV, each quote is doubled.
    private static List<PlayerName> asWritten(String name) {
        String unquoted = name.replace("\"\"", "\"");
        return Stream.of(name, unquoted, DEFUSED.matcher(unquoted).replaceAll(""))
                .distinct()
                .flatMap(form -> NamesInText.name(form).stream())
                .toList();
    }

    private void readBare(int firstWord) {
        for (int word = 0, start = firstWord; word <= NAME_WORDS_IN_CODE; word++, start += WORD_WITH_SPACE) {
            Optional<CodeText.Found> code = bareCodeAt(start);
            if (code.isPresent()) {
                readBare(start, code.get());
                return;
            }
            if (!text.startsWith(" ", start + WORD_WITH_SPACE - 1)) {
                return;
            }
        }
    }

    // Its own line comes first. In a column of codes, one that ran on into the next would now and then pass its check.
    private Optional<CodeText.Found> bareCodeAt(int start) {
        int line = lineOf(start) - 1;
        int end = Math.min(line < lineEnds.length ? lineEnds[line] : text.length(), start + CodeText.LONGEST_TEXT);
        return CodeText.HAND_IN
                .at(text.substring(start, end), 0)
                .map(code -> new CodeText.Found(code.number(), start + code.end()))
                .or(() -> CodeText.HAND_IN.at(text, start));
    }

    private void readBare(int start, CodeText.Found code) {
        if (!matcher.knowsAssignment(code.number())) {
            refuseBare(start, code.end(), Finding.Fault.OTHER_ASSIGNMENT);
            return;
        }
        Set<PlayerName> near = namesNear(start, code.end());
        Matcher bracketed = BRACKETED_NAME.matcher(unexplained).region(Math.max(0, start - NAME_REACH), start);
        playedByOneOf(near, code)
                .or(() -> playedByOneOf(namesAbove(start), code))
                .or(() -> matcher.playedByAPupil(code.number(), near))
                .ifPresentOrElse(
                        handIn -> accept(bracketed.find() ? bracketed.start() : start, code.end(), handIn),
                        () -> refuseBare(start, code.end(), Finding.Fault.NAMELESS));
    }

    private Optional<HandIn> playedByOneOf(Collection<PlayerName> names, CodeText.Found code) {
        return names.stream()
                .flatMap(name -> matcher.playedBy(name, code.number()).stream())
                .findFirst();
    }

    private Set<PlayerName> namesNear(int start, int end) {
        return NamesInText.around(before(start), after(end));
    }

    /** The text that leads up to an index on its line. */
    private String before(int index) {
        String reach = text.substring(Math.max(0, index - NAME_REACH), index);
        return reach.substring(reach.lastIndexOf('\n') + 1);
    }

    private Set<PlayerName> namesAbove(int start) {
        boolean startsItsLine = start > 0 && text.charAt(start - 1) == '\n';
        return startsItsLine ? NamesInText.around(before(start - 1), "") : Set.of();
    }

    private String after(int index) {
        return text.substring(index, Math.min(text.length(), index + NAME_REACH))
                .split("\n", 2)[0];
    }

    private void refuseBare(int start, int end, Finding.Fault fault) {
        String name = matcher.pupilAmong(matcher.knowsPupils() ? namesNear(start, end) : Set.of())
                .map(PlayerName::text)
                .orElseGet(() -> nameBefore(start));
        refuse(start, end, name, fault);
    }

    private String nameBefore(int start) {
        String cell = NamesInText.lastCell(before(start));
        return cell.chars().anyMatch(Character::isLetter) ? cell : "";
    }

    private void accept(int start, int end, HandIn handIn) {
        explain(start, end, new Finding.Good(lineOf(start), lineOf(end), handIn));
    }

    private void refuse(int start, int end, String name, Finding.Fault fault) {
        String line = text.substring(start, end).stripTrailing();
        explain(
                start,
                end,
                new Finding.Bad(
                        lineOf(start), lineOf(start + line.length()), line.replaceAll("\\s+", " "), name, fault));
    }

    private int lineOf(int index) {
        int found = Arrays.binarySearch(lineEnds, index);
        return found < 0 ? -found : found + 1;
    }

    private void explain(int start, int end, Finding finding) {
        byStart.put(start, finding);
        explainedTo = end;
        for (int index = start; index < end; index++) {
            unexplained.setCharAt(index, '.');
        }
    }
}
