class CageSums {
    static int ways(int cells, int total, int largest) {
        if (cells == 0 && total == 0) return 1;
        if (cells == 0 || largest == 0) return 0;
        int with = ways(cells - 1, total - largest, largest - 1);
        int without = ways(cells, total, largest - 1);
        return with + without;
    }
}
