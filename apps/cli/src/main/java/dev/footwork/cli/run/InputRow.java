package dev.footwork.cli.run;

/** One row of a table of inputs. A missing column or an empty cell is 0. A bad cell is reported with its file and line. */
public interface InputRow {
    double number(String column, double min, double max);

    boolean flag(String column);
}
