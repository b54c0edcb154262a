package hunch.core.challenge;

import hunch.core.input.RefusedException;
import java.math.BigInteger;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One search of a text for hand-in lines: first those whose code passes its check, then what is left of others. */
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
    // Room for the longest name, wrapped, and with its quotes doubled.
    private static final int NAME_REACH = 300;

    private final Assignment assignment;
    private final String text;
    private final int[] lineEnds;
    private final StringBuilder unexplained;
    private final SortedMap<Integer, Finding> byStart = new TreeMap<>();
    private int explainedTo;

    HandInSearch(Assignment assignment, String text) {
        this.assignment = assignment;
        this.text = plain(text);
        lineEnds = IntStream.range(0, this.text.length())
                .filter(index -> this.text.charAt(index) == '\n')
                .toArray();
        unexplained = new StringBuilder(this.text);
    }

    private static String plain(String text) {
        String visible = INVISIBLE.matcher(text).replaceAll("");
        String narrow = FULL_WIDTH
                .matcher(visible)
                .replaceAll(wide -> Normalizer.normalize(wide.group(), Normalizer.Form.NFKC));
        return QUOTING.matcher(narrow.replaceAll("\\R", "\n"))
                .replaceAll("")
                .replaceAll("\\h", " ")
                .replaceAll("\\p{Pd}", "-");
    }

    List<Finding> findings() {
        CLOSER.matcher(text)
                .results()
                .forEach(closer ->
                        CodeText.HAND_IN.at(text, closer.end()).ifPresent(code -> read(closer.start(), code)));
        for (Matcher remains = REMAINS.matcher(unexplained); remains.find(); ) {
            String code = remains.group("code");
            if (code == null) {
                refuse(remains.start(), remains.end(), Finding.Fault.DAMAGED);
            } else if (CodeText.CHALLENGE.at(code, 0).isEmpty()) {
                boolean whole = CodeText.HAND_IN.at(code, 0).isPresent();
                refuse(remains.start(), remains.end(), whole ? Finding.Fault.NAMELESS : Finding.Fault.DAMAGED);
            }
        }
        for (Matcher groups = GROUPS.matcher(unexplained); groups.find(); ) {
            readGroups(groups);
        }
        return List.copyOf(byStart.values());
    }

    // "Happy party" and a telephone number have this shape too, but not both letters and digits.
    private void readGroups(MatchResult groups) {
        Optional<CodeText.Found> whole = CodeText.HAND_IN.at(text, groups.start());
        if (whole.isPresent()) {
            refuse(groups.start(), whole.get().end(), Finding.Fault.NAMELESS);
        } else if (groups.group().chars().anyMatch(Character::isDigit)
                && groups.group().chars().anyMatch(Character::isLetter)
                && CodeText.CHALLENGE.at(text, groups.start()).isEmpty()) {
            refuse(groups.start(), groups.end(), Finding.Fault.DAMAGED);
        }
    }

    // A name may hold brackets itself, so each one before the code is tried as its start.
    private void read(int closer, CodeText.Found code) {
        List<MatchResult> openers = OPENER.matcher(text)
                .region(Math.max(explainedTo, closer - NAME_REACH), closer)
                .results()
                .toList();
        for (MatchResult opener : openers) {
            Optional<HandIn> handIn = replay(text.substring(opener.end(), closer), code.number());
            if (handIn.isPresent()) {
                explain(opener.start(), code.end(), new Finding.Good(handIn.get()));
                return;
            }
        }
        // The line starts at the last bracket that has the word before it or, failing that, at the last.
        openers.stream()
                .max(Comparator.comparing((MatchResult opener) -> opener.group().length() > 1)
                        .thenComparingInt(MatchResult::start))
                .ifPresent(opener -> refuse(
                        opener.start(),
                        code.end(),
                        HandIn.isFor(assignment, code.number())
                                ? Finding.Fault.RENAMED
                                : Finding.Fault.OTHER_ASSIGNMENT));
    }

    private Optional<HandIn> replay(String name, BigInteger packed) {
        // In a cell of CSV, each quote is doubled.
        return replayAs(name, packed).or(() -> replayAs(name.replace("\"\"", "\""), packed));
    }

    private Optional<HandIn> replayAs(String name, BigInteger packed) {
        try {
            return HandIn.unpack(assignment, PlayerName.of(name), packed);
        } catch (RefusedException noName) {
            return Optional.empty();
        }
    }

    private void refuse(int start, int end, Finding.Fault fault) {
        int line = -Arrays.binarySearch(lineEnds, start);
        explain(
                start,
                end,
                new Finding.Bad(
                        line, text.substring(start, end).replaceAll("\\s+", " ").strip(), fault));
    }

    private void explain(int start, int end, Finding finding) {
        byStart.put(start, finding);
        explainedTo = end;
        for (int index = start; index < end; index++) {
            unexplained.setCharAt(index, '.');
        }
    }
}
