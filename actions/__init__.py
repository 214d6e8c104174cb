"""What the action server loads. Add your own actions as further modules here."""
