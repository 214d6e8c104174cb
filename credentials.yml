# Slack, Telegram, Messenger, Twilio and Mattermost are added here, as in any Rasa project.
rest:

socketio:
  session_persistence: true
  metadata_key: metadata

# `bundlebot serve` adds this to any project. It is named here for plain `rasa run`.
rasa_project.channel.FrontDoor:
