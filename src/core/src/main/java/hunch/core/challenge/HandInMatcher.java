package hunch.core.challenge;

import java.math.BigInteger;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds the assignment and the pupil that a hand-in's code belongs to, by the two tags in it. */
public final class HandInMatcher {
    private final Map<Integer, List<Assignment>> byTag;
    private final Function<Assignment, List<Set<PlayerName>>> pupils;
    private final Predicate<HandIn> isSecondGo;
    private final Set<PlayerName> everyName = new HashSet<>();
    private final Map<Assignment, Map<Integer, List<Spelling>>> spellingsByTag = new HashMap<>();
    private final Map<Line, HandIn> replayed = new HashMap<>();

    private record Line(Assignment assignment, String name, BigInteger code) {}

    private record Spelling(PlayerName name, Set<PlayerName> pupil) {}

    /**
     * Matches codes to any of these assignments. Not for use by two threads at once.
     *
     * @param pupils those who were set an assignment, each as all the names that they may have played under
     */
    public HandInMatcher(Collection<Assignment> assignments, Function<Assignment, List<Set<PlayerName>>> pupils) {
        this(assignments, pupils, any -> false);
    }

    /** As above, but a code with no name is never taken for a second go: it may fit that pupil by chance. */
    public HandInMatcher(
            Collection<Assignment> assignments,
            Function<Assignment, List<Set<PlayerName>>> pupils,
            Predicate<HandIn> isSecondGo) {
        this.isSecondGo = isSecondGo;
        this.byTag = assignments.stream().collect(Collectors.groupingBy(HandIn::assignmentTag));
        this.pupils = pupils;
        assignments.forEach(assignment -> pupils.apply(assignment).forEach(everyName::addAll));
    }

    /** Returns a matcher for one assignment, whose pupils are not known. */
    public static HandInMatcher of(Assignment assignment) {
        return new HandInMatcher(List.of(assignment), any -> List.of());
    }

    /**
     * Returns every line in a text that is, or was meant to be, a hand-in, in the order met. A line may stand among
     * other words or in a row of a form, and may be wrapped and quoted as mail is.
     */
    public List<Finding> findAll(String text) {
        return new HandInSearch(this, text).findings();
    }

    /** Returns the assignment that a line which earned no mark was meant for, if the end of its code tells. */
    public Optional<Assignment> likelyAssignment(String line) {
        return CodeText.lowestDigits(line)
                .map(this::assignments)
                .filter(fitting -> fitting.size() == 1)
                .map(fitting -> fitting.get(0));
    }

    boolean knowsAssignment(BigInteger code) {
        return !assignments(code).isEmpty();
    }

    Optional<HandIn> playedBy(PlayerName name, BigInteger code) {
        return assignments(code).stream()
                .flatMap(assignment -> replay(assignment, name, code).stream())
                .findFirst();
    }

    /** Empty unless exactly one pupil fits, and no other pupil's name stands near the code in place of theirs. */
    Optional<HandIn> playedByAPupil(BigInteger code, Set<PlayerName> near) {
        var fits = new HashMap<Set<PlayerName>, HandIn>();
        for (Assignment assignment : assignments(code)) {
            for (Spelling spelling : spellings(assignment).getOrDefault(HandIn.nameTagIn(code), List.of())) {
                replay(assignment, spelling.name(), code)
                        .ifPresent(handIn -> fits.putIfAbsent(spelling.pupil(), handIn));
            }
        }
        if (fits.size() != 1) {
            return Optional.empty();
        }
        Map.Entry<Set<PlayerName>, HandIn> only = fits.entrySet().iterator().next();
        boolean named = near.stream().anyMatch(only.getKey()::contains);
        return Optional.of(only.getValue())
                .filter(handIn -> named || (pupilAmong(near).isEmpty() && !isSecondGo.test(handIn)));
    }

    /** Returns the first of these names that is a pupil's, in any class. */
    public Optional<PlayerName> pupilAmong(Set<PlayerName> names) {
        return names.stream().filter(everyName::contains).findFirst();
    }

    public boolean knowsPupils() {
        return !everyName.isEmpty();
    }

    // A thread of mails repeats its lines, and each is replayed and held only once.
    private Optional<HandIn> replay(Assignment assignment, PlayerName name, BigInteger code) {
        var line = new Line(assignment, name.text(), code);
        Optional<HandIn> handIn =
                Optional.ofNullable(replayed.get(line)).or(() -> HandIn.unpack(assignment, name, code));
        handIn.ifPresent(good -> replayed.put(line, good));
        return handIn;
    }

    private List<Assignment> assignments(BigInteger code) {
        return byTag.getOrDefault(HandIn.assignmentTagIn(code), List.of());
    }

    private Map<Integer, List<Spelling>> spellings(Assignment assignment) {
        return spellingsByTag.computeIfAbsent(
                assignment,
                absent -> pupils.apply(assignment).stream()
                        .flatMap(pupil -> pupil.stream().map(name -> new Spelling(name, pupil)))
                        .collect(Collectors.groupingBy(spelling -> HandIn.nameTag(assignment, spelling.name()))));
    }
}
