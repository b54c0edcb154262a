package hunch.app.messages;

import hunch.app.service.learn.Remark;
import hunch.core.coach.Weight;
import java.util.List;
import java.util.stream.Collectors;

/** Puts the remarks of lessons and puzzles into words. */
public record LessonMessages(Messages messages) {

    public String say(Remark remark) {
        return messages.text(
                Messages.key("learn.say", remark.kind()),
                remark.details().stream().map(this::argument).toArray());
    }

    private Object argument(Object detail) {
        if (detail instanceof Remark inner) {
            return say(inner);
        }
        if (detail instanceof Weight weight) {
            int halves = weight.halves();
            return (halves == 1 ? "" : messages.number(halves / 2)) + (halves % 2 == 1 ? "½" : "");
        }
        return detail instanceof List<?> numbers ? listed(numbers) : detail;
    }

    private String listed(List<?> numbers) {
        int last = numbers.size() - 1;
        String first = numbers.subList(0, last).stream().map(String::valueOf).collect(Collectors.joining(", "));
        return last == 0 ? String.valueOf(numbers.get(0)) : messages.text("learn.and", first, numbers.get(last));
    }
}
