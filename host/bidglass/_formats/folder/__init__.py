"""The folder of boards, tracks and rosters."""
