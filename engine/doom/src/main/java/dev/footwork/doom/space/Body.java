package dev.footwork.doom.space;

/** What the rules of movement need of something that moves. All values are raw 16.16. */
public interface Body {
    int x();

    int y();

    int z();

    int momX();

    int momY();

    int momZ();

    int radius();

    int height();

    /** The floor under its box, as its last move found it. */
    int floor();

    int ceiling();

    void setMomentum(int momX, int momY);

    void setVertical(int z, int momZ);
}
