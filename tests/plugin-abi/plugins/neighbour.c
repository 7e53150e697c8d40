int neighbour(void) {
    return 7;
}
