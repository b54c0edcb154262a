package hunch.app.ui.screen.stats;

import hunch.core.guess.Rules;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.value.ObservableValue;

/** Finds what random guessing scores under some rules. The value is empty until it is known. */
@FunctionalInterface
interface RandomSkill {
    ObservableValue<OptionalInt> under(Optional<Rules> rules);
}
