package hunch.core.detective;

import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads tickets written as "1,2,3,4:2 5,6,7,8:1". */
final class Tickets {
    private Tickets() {}

    static Evidence evidence(DrawSize size, String text) {
        return new Evidence(
                size,
                Stream.of(text.split(" "))
                        .map(word -> word.split(":"))
                        .map(parts -> new ScoredTicket(size.parse(parts[0]), Integer.parseInt(parts[1])))
                        .toList());
    }

    static String text(Evidence evidence) {
        return evidence.tickets().stream()
                .map(ticket -> ticket.balls().toString().replace(' ', ',') + ":" + ticket.score())
                .collect(Collectors.joining(" "));
    }
}
